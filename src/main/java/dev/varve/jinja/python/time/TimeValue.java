package dev.varve.jinja.python.time;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.jinja.python.Errors;
import dev.varve.jinja.python.PythonObject;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Python's time of day. */
record TimeValue(LocalTime time, @Nullable Zone zone) implements PythonObject {
    @Override
    public String typeName() {
        return "time";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "hour" -> (long) time.getHour();
            case "minute" -> (long) time.getMinute();
            case "second" -> (long) time.getSecond();
            case "microsecond" -> Temporals.microsecond(time);
            case "tzinfo" -> zone;
            case "fold" -> 0L;
            default -> Undefined.MISSING;
        };
    }

    @Override
    public Set<String> methods() {
        return Set.of("dst", "isoformat", "replace", "strftime", "tzname", "utcoffset");
    }

    @Override
    public @Nullable Object invoke(String method, Arguments arguments) {
        return switch (method) {
            case "isoformat" -> iso(arguments.bind(method, "timespec").string("timespec", "auto"));
            case "replace" -> {
                Parameters given = arguments.bind(method, "hour", "minute", "second", "microsecond", "tzinfo");
                yield new TimeValue(Temporals.replace(time, given), Zone.argument(given, "tzinfo", zone)).plain();
            }
            default -> onFirstDay().invoke(method, arguments);
        };
    }

    /** Python formats a time as if it fell on this day. */
    private DateTimeValue onFirstDay() {
        return new DateTimeValue(time.atDate(LocalDate.of(1900, 1, 1)), zone);
    }

    String iso(String precision) {
        long microsecond = Temporals.microsecond(time);
        int length = switch (precision) {
            case "auto" -> microsecond == 0 ? 8 : 15;
            case "hours" -> 2;
            case "minutes" -> 5;
            case "seconds" -> 8;
            case "milliseconds" -> 12;
            case "microseconds" -> 15;
            default -> throw Errors.value("Unknown timespec " + Values.repr(precision));
        };
        return format("%H:%M:%S.%f").substring(0, length) + (zone == null ? "" : zone.offsetText());
    }

    @Override
    public @Nullable Integer order(@Nullable Object other) {
        return Temporals.view(other) instanceof TimeValue that ? onFirstDay().order(that.onFirstDay()) : null;
    }

    @Override
    public boolean isEqualTo(@Nullable Object other) {
        return Temporals.view(other) instanceof TimeValue that && onFirstDay().isEqualTo(that.onFirstDay());
    }

    @Override
    public String format(String specification) {
        return onFirstDay().format(specification);
    }

    @Override
    public Object plain() {
        return zone == null ? time : time.atOffset(zone.offset());
    }

    @Override
    public String text() {
        return iso("auto");
    }

    @Override
    public String repr() {
        return "datetime.time(" + fields() + ")";
    }

    String fields() {
        long microsecond = Temporals.microsecond(time);
        return time.getHour() + ", " + time.getMinute()
                + (time.getSecond() != 0 || microsecond != 0 ? ", " + time.getSecond() : "")
                + (microsecond != 0 ? ", " + microsecond : "")
                + (zone == null ? "" : ", tzinfo=" + zone.repr());
    }
}
