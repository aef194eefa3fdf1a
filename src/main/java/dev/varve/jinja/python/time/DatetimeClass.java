package dev.varve.jinja.python.time;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.jinja.python.Errors;
import dev.varve.jinja.python.Numbers;
import dev.varve.jinja.python.PythonObject;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.IsoFields;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The classes of Python's datetime module: their constructors and class methods. */
public enum DatetimeClass implements HostObject, Callable {
    DATE,
    DATETIME,
    TIME,
    TIMEDELTA,
    TZINFO;

    /** {@code modules.datetime}. */
    public static Map<String, Object> module() {
        Map<String, Object> module = new LinkedHashMap<>();
        for (DatetimeClass type : values()) {
            module.put(type.pythonName(), type);
        }
        return module;
    }

    private String pythonName() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Object call(Arguments arguments) {
        return switch (this) {
            case DATE -> date(arguments.bind("date", "year", "month", "day"));
            case DATETIME -> {
                Parameters given = arguments.bind(
                        "datetime", "year", "month", "day", "hour", "minute", "second", "microsecond", "tzinfo");
                yield new DateTimeValue(date(given).atStartOfDay(), null).replace(given);
            }
            case TIME -> {
                Parameters given = arguments.bind("time", "hour", "minute", "second", "microsecond", "tzinfo");
                yield new TimeValue(Temporals.replace(LocalTime.MIDNIGHT, given), Zone.argument(given, "tzinfo", null))
                        .plain();
            }
            case TIMEDELTA -> delta(arguments);
            case TZINFO -> throw Errors.unsupported("Creating a bare tzinfo", "Use modules.pytz.timezone(name).");
        };
    }

    private static LocalDate date(Parameters given) {
        return Temporals.date(given.integer("year"), given.integer("month"), given.integer("day"));
    }

    private static Duration delta(Arguments arguments) {
        String[] units = {"days", "seconds", "microseconds", "milliseconds", "minutes", "hours", "weeks"};
        long[] microseconds = {86_400_000_000L, 1_000_000, 1, 1000, 60_000_000, 3_600_000_000L, 604_800_000_000L};
        Parameters given = arguments.bind("timedelta", units);
        BigDecimal total = BigDecimal.ZERO;
        for (int i = 0; i < units.length; i++) {
            Number count = Numbers.require(given.get(units[i], 0L), "timedelta(" + units[i] + ")");
            total = total.add(Numbers.exact(count).multiply(BigDecimal.valueOf(microseconds[i])));
        }
        return DeltaValue.ofMicroseconds(total);
    }

    @Override
    public String typeName() {
        return "type";
    }

    @Override
    public Object attribute(String name) {
        if (name.equals("resolution") && this != TZINFO) {
            return this == DATE ? Duration.ofDays(1) : Duration.ofNanos(1000);
        }
        if (!name.equals("min") && !name.equals("max")) {
            return Undefined.MISSING;
        }
        boolean least = name.equals("min");
        LocalDateTime extreme =
                least ? LocalDateTime.of(1, 1, 1, 0, 0) : LocalDateTime.of(9999, 12, 31, 23, 59, 59, 999_999_000);
        return switch (this) {
            case DATE -> extreme.toLocalDate();
            case DATETIME -> extreme;
            case TIME -> extreme.toLocalTime();
            case TIMEDELTA ->
                least
                        ? Duration.ofDays(-DeltaValue.MAX_DAYS)
                        : Duration.ofDays(DeltaValue.MAX_DAYS + 1).minusNanos(1000);
            case TZINFO -> Undefined.MISSING;
        };
    }

    @Override
    public Set<String> methods() {
        return switch (this) {
            case DATE ->
                Set.of(
                        "fromisocalendar",
                        "fromisoformat",
                        "fromordinal",
                        "fromtimestamp",
                        "isoformat",
                        "strftime",
                        "today");
            case DATETIME ->
                Set.of(
                        "combine",
                        "date",
                        "fromisocalendar",
                        "fromisoformat",
                        "fromordinal",
                        "fromtimestamp",
                        "isoformat",
                        "now",
                        "strftime",
                        "strptime",
                        "timestamp",
                        "today",
                        "utcfromtimestamp",
                        "utcnow");
            case TIME -> Set.of("fromisoformat");
            case TIMEDELTA, TZINFO -> Set.of();
        };
    }

    @Override
    public @Nullable Object invoke(String method, Arguments arguments) {
        switch (method) {
            case "strftime", "isoformat", "timestamp", "date" -> {
                return callOnFirstArgument(method, arguments);
            }
            case "fromisoformat" -> {
                String text = arguments.bind(method, "date_string").string("date_string");
                return this == DATE
                        ? IsoText.date(text)
                        : this == TIME
                                ? IsoText.time(text).plain()
                                : IsoText.dateTime(text).value();
            }
            default -> {
                DateTimeValue value = create(method, arguments);
                return this == DATE ? value.local().toLocalDate() : value.value();
            }
        }
    }

    /** As in {@code datetime.strftime(value, format)}. */
    private static @Nullable Object callOnFirstArgument(String method, Arguments arguments) {
        List<@Nullable Object> positional = arguments.positional();
        if (positional.isEmpty()) {
            throw TemplateErrorCode.TEMPLATE_ARGUMENTS.error(method + "() needs a date as its first argument");
        }
        return Values.call(
                Values.attribute(positional.get(0), method),
                new Arguments(positional.subList(1, positional.size()), arguments.keywords()));
    }

    private static DateTimeValue create(String method, Arguments arguments) {
        return switch (method) {
            case "now", "today", "utcnow" -> at(Instant.now(), method, arguments.bind(method, "tz"));
            case "fromtimestamp", "utcfromtimestamp" -> {
                Parameters given = arguments.bind(method, "timestamp", "tz");
                Duration sinceEpoch =
                        DeltaValue.ofMicroseconds(Numbers.exact(Numbers.require(given.get("timestamp"), method))
                                .movePointRight(6));
                DateTimeValue value = at(Instant.EPOCH.plus(sinceEpoch), method, given);
                Temporals.within("year", value.local().getYear(), 1, 9999);
                yield value;
            }
            case "strptime" -> {
                Parameters given = arguments.bind(method, "date_string", "format");
                yield Strptime.parse(given.string("date_string"), given.string("format"));
            }
            case "combine" -> combine(arguments.bind(method, "date", "time", "tzinfo"));
            case "fromordinal" ->
                midnight(Temporals.dateOfEpochDay(
                        arguments.bind(method, "ordinal").integer("ordinal") - DateValue.EPOCH_ORDINAL));
            default -> {
                Parameters given = arguments.bind(method, "year", "week", "day");
                yield midnight(fromIsoCalendar(given.integer("year"), given.integer("week"), given.integer("day")));
            }
        };
    }

    private static DateTimeValue at(Instant instant, String method, Parameters given) {
        return method.startsWith("utc")
                ? new DateTimeValue(
                        DateTimeValue.at(instant, Zone.fixed(ZoneOffset.UTC)).local(), null)
                : DateTimeValue.at(instant, Zone.argument(given, "tz", null));
    }

    private static DateTimeValue combine(Parameters given) {
        LocalDate date = PythonObject.of(given.get("date")) instanceof DateTimeValue value
                ? value.local().toLocalDate()
                : given.get("date", LocalDate.class, "a date");
        if (!(Temporals.view(given.get("time")) instanceof TimeValue time)) {
            throw given.mismatch("time", "a time", given.get("time"));
        }
        return new DateTimeValue(date.atTime(time.time()), Zone.argument(given, "tzinfo", time.zone()));
    }

    static LocalDate fromIsoCalendar(long year, long week, long weekday) {
        LocalDate inFirstWeek = Temporals.date(year, 1, 4);
        Temporals.within(
                "week",
                week,
                1,
                inFirstWeek.range(IsoFields.WEEK_OF_WEEK_BASED_YEAR).getMaximum());
        Temporals.within("weekday", weekday, 1, 7);
        return inFirstWeek.plusDays(
                (week - 1) * 7 + weekday - inFirstWeek.getDayOfWeek().getValue());
    }

    private static DateTimeValue midnight(LocalDate date) {
        return new DateTimeValue(date.atStartOfDay(), null);
    }

    @Override
    public String repr() {
        return "<class 'datetime." + pythonName() + "'>";
    }
}
