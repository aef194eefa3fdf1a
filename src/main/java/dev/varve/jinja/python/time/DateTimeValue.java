package dev.varve.jinja.python.time;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.python.Operator;
import dev.varve.jinja.python.PythonObject;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Python's datetime. Templates hold one of these only when its zone has a name; the others are plain values. */
record DateTimeValue(LocalDateTime local, @Nullable Zone zone) implements PythonObject {
    private static final Set<String> METHODS = Set.of(
            "astimezone",
            "ctime",
            "date",
            "dst",
            "isocalendar",
            "isoformat",
            "isoweekday",
            "now",
            "replace",
            "strftime",
            "strptime",
            "time",
            "timestamp",
            "timetuple",
            "timetz",
            "today",
            "toordinal",
            "tzname",
            "utcnow",
            "utcoffset",
            "weekday");

    /** An instant as it reads in a zone, or on this machine's clock if the zone is null. */
    static DateTimeValue at(Instant instant, @Nullable Zone zone) {
        Zone then = zone == null ? null : zone.at(instant);
        return new DateTimeValue(
                LocalDateTime.ofInstant(
                        instant.truncatedTo(ChronoUnit.MICROS), then == null ? ZoneId.systemDefault() : then.offset()),
                then);
    }

    static DateTimeValue argument(Parameters given, String name) {
        if (PythonObject.of(given.get(name)) instanceof DateTimeValue value) {
            return value;
        }
        throw given.mismatch(name, "a datetime", given.get(name));
    }

    /** What a template holds for this datetime. */
    Object value() {
        return zone != null && zone.region() != null ? this : plain();
    }

    Instant instant() {
        return zone == null ? local.atZone(ZoneId.systemDefault()).toInstant() : local.toInstant(zone.offset());
    }

    private TimeValue clock() {
        return new TimeValue(local.toLocalTime(), zone);
    }

    @Override
    public String typeName() {
        return "datetime";
    }

    @Override
    public @Nullable Object attribute(String name) {
        Object ofDate = new DateValue(local.toLocalDate()).attribute(name);
        return Undefined.isMissing(ofDate) ? clock().attribute(name) : ofDate;
    }

    @Override
    public Set<String> methods() {
        return METHODS;
    }

    @Override
    public @Nullable Object invoke(String method, Arguments arguments) {
        return switch (method) {
            case "strftime" -> format(arguments.bind(method, "format").string("format"));
            case "isoformat" -> {
                Parameters given = arguments.bind(method, "sep", "timespec");
                yield local.toLocalDate() + given.string("sep", "T") + clock().iso(given.string("timespec", "auto"));
            }
            case "replace" ->
                replace(arguments.bind(
                        method, "year", "month", "day", "hour", "minute", "second", "microsecond", "tzinfo"));
            case "astimezone" -> {
                Zone own = Zone.fixed(ZoneId.systemDefault().getRules().getOffset(instant()));
                Zone wanted = Zone.argument(arguments.bind(method, "tz"), "tz", null);
                yield at(instant(), wanted == null ? own : wanted).value();
            }
            case "now", "utcnow", "today", "strptime" -> DatetimeClass.DATETIME.invoke(method, arguments);
            default -> {
                arguments.bind(method);
                yield property(method);
            }
        };
    }

    Object replace(Parameters given) {
        LocalDateTime replaced =
                Temporals.replace(local.toLocalDate(), given).atTime(Temporals.replace(local.toLocalTime(), given));
        return new DateTimeValue(replaced, Zone.argument(given, "tzinfo", zone)).value();
    }

    private @Nullable Object property(String method) {
        long isoWeekday = local.getDayOfWeek().getValue();
        return switch (method) {
            case "date" -> local.toLocalDate();
            case "time" -> local.toLocalTime();
            case "timetz" -> clock().plain();
            case "timestamp" -> new DeltaValue(Duration.between(Instant.EPOCH, instant())).totalSeconds();
            case "ctime" -> format("%c");
            case "weekday" -> isoWeekday - 1;
            case "isoweekday" -> isoWeekday;
            case "toordinal" -> local.toLocalDate().toEpochDay() + DateValue.EPOCH_ORDINAL;
            case "isocalendar" ->
                Tuple.of(
                                local.getLong(IsoFields.WEEK_BASED_YEAR),
                                local.getLong(IsoFields.WEEK_OF_WEEK_BASED_YEAR),
                                isoWeekday)
                        .named("year", "week", "weekday");
            case "timetuple" -> timeTuple(isoWeekday - 1);
            case "utcoffset" -> zone == null ? null : zone.utcOffset();
            case "dst" -> zone == null ? null : zone.daylightSaving();
            default -> zone == null ? null : zone.abbreviation();
        };
    }

    private Tuple timeTuple(long weekday) {
        long daylight = zone == null ? -1 : zone.daylightSaving().isZero() ? 0 : 1;
        return Tuple.of(
                        attribute("year"),
                        attribute("month"),
                        attribute("day"),
                        attribute("hour"),
                        attribute("minute"),
                        attribute("second"),
                        weekday,
                        (long) local.getDayOfYear(),
                        daylight)
                .named("tm_year", "tm_mon", "tm_mday", "tm_hour", "tm_min", "tm_sec", "tm_wday", "tm_yday", "tm_isdst");
    }

    /** As with pytz, arithmetic keeps the offset even when it crosses a change of the clocks. */
    @Override
    public @Nullable Object operate(Operator operator, @Nullable Object other, boolean reflected) {
        if (other instanceof Duration delta
                && (operator == Operator.ADD || (operator == Operator.SUBTRACT && !reflected))) {
            LocalDateTime moved = operator == Operator.ADD ? local.plus(delta) : local.minus(delta);
            Temporals.within("year", moved.getYear(), 1, 9999);
            return new DateTimeValue(moved, zone).value();
        }
        return operator == Operator.SUBTRACT && PythonObject.of(other) instanceof DateTimeValue earlier
                ? since(earlier)
                : null;
    }

    private Duration since(DateTimeValue earlier) {
        if ((zone == null) != (earlier.zone == null)) {
            throw TemplateErrorCode.TEMPLATE_TYPE.error(
                    "A datetime with a time zone cannot be compared with one that has none",
                    "Give it one with modules.pytz.utc.localize(…).");
        }
        return zone == null ? Duration.between(earlier.local, local) : Duration.between(earlier.instant(), instant());
    }

    @Override
    public @Nullable Integer order(@Nullable Object other) {
        return PythonObject.of(other) instanceof DateTimeValue that
                ? since(that).compareTo(Duration.ZERO)
                : null;
    }

    @Override
    public boolean isEqualTo(@Nullable Object other) {
        return PythonObject.of(other) instanceof DateTimeValue that
                && (zone == null) == (that.zone == null)
                && since(that).isZero();
    }

    @Override
    public String format(String specification) {
        return Strftime.format(specification, local, zone);
    }

    @Override
    public Object plain() {
        return zone == null ? local : local.atOffset(zone.offset());
    }

    @Override
    public String text() {
        return local.toLocalDate() + " " + clock().text();
    }

    @Override
    public String repr() {
        return "datetime.datetime(" + new DateValue(local.toLocalDate()).fields() + ", " + clock().fields() + ")";
    }
}
