package dev.varve.jinja.python.time;

import dev.varve.jinja.Values;
import dev.varve.jinja.python.Errors;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads ISO 8601 as {@code fromisoformat} does from Python 3.11 on, which accepts all that earlier versions did. */
final class IsoText {
    private static final Pattern DATE = Pattern.compile("(\\d{4})(-?)(\\d\\d)\\2(\\d\\d)");
    private static final Pattern TIME =
            Pattern.compile("(\\d\\d)(?::?(\\d\\d)(?::?(\\d\\d)(?:[.,](\\d+))?)?)?(Z|[+-]\\d\\d(?::?\\d\\d){0,2})?");

    private IsoText() {}

    static LocalDate date(String text) {
        Matcher parts = match(DATE, text);
        return Temporals.date(number(parts.group(1)), number(parts.group(3)), number(parts.group(4)));
    }

    static TimeValue time(String text) {
        Matcher parts = match(TIME, text);
        return new TimeValue(
                Temporals.time(
                        number(parts.group(1)),
                        number(parts.group(2)),
                        number(parts.group(3)),
                        microseconds(parts.group(4))),
                parts.group(5) == null ? null : zone(parts.group(5)));
    }

    static DateTimeValue dateTime(String text) {
        int dateEnd = Math.min(text.length(), text.startsWith("-", 4) ? 10 : 8);
        LocalDate date = date(text.substring(0, dateEnd));
        TimeValue time = time(dateEnd == text.length() ? "00" : text.substring(dateEnd + 1));
        return new DateTimeValue(date.atTime(time.time()), time.zone());
    }

    static Zone zone(String offset) {
        try {
            return Zone.fixed(ZoneOffset.of(offset));
        } catch (DateTimeException invalid) {
            throw Errors.value(Values.repr(offset) + " is not an offset from UTC");
        }
    }

    /** The digits after a decimal point, as microseconds. */
    static long microseconds(@Nullable String fraction) {
        return fraction == null ? 0 : number((fraction + "00000").substring(0, 6));
    }

    private static long number(@Nullable String digits) {
        return digits == null ? 0 : Long.parseLong(digits);
    }

    private static Matcher match(Pattern pattern, String text) {
        Matcher parts = pattern.matcher(text);
        if (!parts.matches()) {
            throw Errors.value(Values.repr(text) + " is not in ISO 8601 format");
        }
        return parts;
    }
}
