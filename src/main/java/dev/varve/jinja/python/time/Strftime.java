package dev.varve.jinja.python.time;

import dev.varve.jinja.python.Strings;
import java.time.LocalDateTime;
import java.time.temporal.IsoFields;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Python's {@code strftime} as it behaves on Linux in the C locale, with flags such as {@code %-d}. */
final class Strftime {
    static final List<String> DAYS =
            List.of("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday");
    static final List<String> MONTHS = List.of(
            "January",
            "February",
            "March",
            "April",
            "May",
            "June",
            "July",
            "August",
            "September",
            "October",
            "November",
            "December");

    private final LocalDateTime local;
    private final @Nullable Zone zone;
    private char flag;

    private Strftime(LocalDateTime local, @Nullable Zone zone) {
        this.local = local;
        this.zone = zone;
    }

    static String format(String format, LocalDateTime local, @Nullable Zone zone) {
        return new Strftime(local, zone).format(format);
    }

    /** What a directive that stands for several others expands to, or null. */
    static @Nullable String expansion(char directive) {
        return switch (directive) {
            case 'c' -> "%a %b %e %H:%M:%S %Y";
            case 'x', 'D' -> "%m/%d/%y";
            case 'X', 'T' -> "%H:%M:%S";
            case 'F' -> "%Y-%m-%d";
            case 'R' -> "%H:%M";
            case 'r' -> "%I:%M:%S %p";
            default -> null;
        };
    }

    private String format(String format) {
        StringBuilder text = new StringBuilder();
        int position = 0;
        for (int percent = format.indexOf('%');
                percent >= 0 && percent + 1 < format.length();
                percent = format.indexOf('%', position)) {
            text.append(format, position, percent);
            position = percent + 1;
            flag = "-_0^".indexOf(format.charAt(position)) >= 0 && position + 1 < format.length()
                    ? format.charAt(position++)
                    : 0;
            String field = field(format.charAt(position++));
            text.append(
                    field == null
                            ? format.substring(percent, position)
                            : flag == '^' ? field.toUpperCase(Locale.ROOT) : field);
        }
        return text.append(format, position, format.length()).toString();
    }

    private @Nullable String field(char directive) {
        String expansion = expansion(directive);
        return switch (directive) {
            case 'A' -> DAYS.get(local.getDayOfWeek().getValue() - 1);
            case 'a' -> DAYS.get(local.getDayOfWeek().getValue() - 1).substring(0, 3);
            case 'B' -> MONTHS.get(local.getMonthValue() - 1);
            case 'b', 'h' -> MONTHS.get(local.getMonthValue() - 1).substring(0, 3);
            case 'p' -> local.getHour() < 12 ? "AM" : "PM";
            case 'P' -> local.getHour() < 12 ? "am" : "pm";
            case 'z' -> zone == null ? "" : zone.offsetText().replace(":", "");
            case 'Z' -> zone == null ? "" : zone.abbreviation();
            case 'n' -> "\n";
            case 't' -> "\t";
            case '%' -> "%";
            default -> expansion != null ? format(expansion, local, zone) : number(directive);
        };
    }

    private @Nullable String number(char directive) {
        int weekday = local.getDayOfWeek().getValue();
        return switch (directive) {
            case 'Y' -> pad(local.getYear(), 1, '0');
            case 'y' -> pad(local.getYear() % 100, 2, '0');
            case 'C' -> pad(local.getYear() / 100, 2, '0');
            case 'G' -> pad(local.get(IsoFields.WEEK_BASED_YEAR), 1, '0');
            case 'g' -> pad(local.get(IsoFields.WEEK_BASED_YEAR) % 100, 2, '0');
            case 'm' -> pad(local.getMonthValue(), 2, '0');
            case 'd', 'e' -> pad(local.getDayOfMonth(), 2, directive == 'd' ? '0' : '_');
            case 'j' -> pad(local.getDayOfYear(), 3, '0');
            case 'H', 'k' -> pad(local.getHour(), 2, directive == 'H' ? '0' : '_');
            case 'I', 'l' -> pad((local.getHour() + 11) % 12 + 1, 2, directive == 'I' ? '0' : '_');
            case 'M' -> pad(local.getMinute(), 2, '0');
            case 'S' -> pad(local.getSecond(), 2, '0');
            case 'f' -> pad(Temporals.microsecond(local.toLocalTime()), 6, '0');
            case 'u' -> pad(weekday, 1, '0');
            case 'w' -> pad(weekday % 7, 1, '0');
            case 'U' -> pad((local.getDayOfYear() + 6 - weekday % 7) / 7, 2, '0');
            case 'W' -> pad((local.getDayOfYear() + 7 - weekday) / 7, 2, '0');
            case 'V' -> pad(local.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR), 2, '0');
            case 's' -> Long.toString(new DateTimeValue(local, zone).instant().getEpochSecond());
            default -> null;
        };
    }

    private String pad(long number, int width, char usualFlag) {
        String digits = Long.toString(number);
        char padding = flag == 0 || flag == '^' ? usualFlag : flag;
        return padding == '-' ? digits : Strings.repeat(padding == '0' ? "0" : " ", width - digits.length()) + digits;
    }
}
