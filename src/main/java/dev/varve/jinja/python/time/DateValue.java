package dev.varve.jinja.python.time;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.python.Operator;
import dev.varve.jinja.python.PythonObject;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Python's date. */
record DateValue(LocalDate date) implements PythonObject {
    /** The ordinal of 1970-01-01; Python counts from 0001-01-01. */
    static final long EPOCH_ORDINAL = 719_163;

    private static final Set<String> METHODS = Set.of(
            "ctime",
            "isocalendar",
            "isoformat",
            "isoweekday",
            "replace",
            "strftime",
            "timetuple",
            "toordinal",
            "weekday");

    @Override
    public String typeName() {
        return "date";
    }

    @Override
    public Object attribute(String name) {
        return switch (name) {
            case "year" -> (long) date.getYear();
            case "month" -> (long) date.getMonthValue();
            case "day" -> (long) date.getDayOfMonth();
            default -> Undefined.MISSING;
        };
    }

    @Override
    public Set<String> methods() {
        return METHODS;
    }

    @Override
    public @Nullable Object invoke(String method, Arguments arguments) {
        return switch (method) {
            case "isoformat" -> text();
            case "replace" -> Temporals.replace(date, arguments.bind(method, "year", "month", "day"));
            default -> new DateTimeValue(date.atStartOfDay(), null).invoke(method, arguments);
        };
    }

    @Override
    public @Nullable Object operate(Operator operator, @Nullable Object other, boolean reflected) {
        if (other instanceof Duration delta
                && (operator == Operator.ADD || (operator == Operator.SUBTRACT && !reflected))) {
            long days = new DeltaValue(delta).days();
            return Temporals.dateOfEpochDay(date.toEpochDay() + (operator == Operator.ADD ? days : -days));
        }
        return operator == Operator.SUBTRACT && other instanceof LocalDate earlier
                ? Duration.ofDays(date.toEpochDay() - earlier.toEpochDay())
                : null;
    }

    @Override
    public @Nullable Integer order(@Nullable Object other) {
        return other instanceof LocalDate that ? date.compareTo(that) : null;
    }

    @Override
    public boolean isEqualTo(@Nullable Object other) {
        return date.equals(other);
    }

    @Override
    public String format(String specification) {
        return Strftime.format(specification, date.atStartOfDay(), null);
    }

    @Override
    public String text() {
        return date.toString();
    }

    @Override
    public String repr() {
        return "datetime.date(" + fields() + ")";
    }

    String fields() {
        return date.getYear() + ", " + date.getMonthValue() + ", " + date.getDayOfMonth();
    }
}
