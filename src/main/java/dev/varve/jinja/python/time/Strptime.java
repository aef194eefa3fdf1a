package dev.varve.jinja.python.time;

import dev.varve.jinja.Values;
import dev.varve.jinja.python.Errors;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Python's {@code strptime}. */
final class Strptime {
    private final String format;
    private final List<Character> directives = new ArrayList<>();
    private final Map<Character, String> fields = new HashMap<>();

    private Strptime(String format) {
        this.format = format;
    }

    static DateTimeValue parse(String text, String format) {
        return new Strptime(format).parse(text);
    }

    private DateTimeValue parse(String text) {
        Matcher matcher =
                Pattern.compile(regex(format), Pattern.CASE_INSENSITIVE).matcher(text);
        if (!matcher.lookingAt() || matcher.end() < text.length()) {
            throw Errors.value(Values.repr(text) + " does not match the format " + Values.repr(format));
        }
        for (int i = 0; i < directives.size(); i++) {
            fields.put(directives.get(i), matcher.group(i + 1).strip());
        }
        String offset = fields.get('z');
        return new DateTimeValue(date().atTime(time()), offset == null ? null : IsoText.zone(offset));
    }

    private String regex(String part) {
        StringBuilder regex = new StringBuilder();
        String spaced = part.replaceAll("\\s+", " ");
        int position = 0;
        while (position < spaced.length()) {
            char c = spaced.charAt(position++);
            if (c == '%') {
                regex.append(directive(position < spaced.length() ? spaced.charAt(position++) : ' '));
            } else {
                regex.append(c == ' ' ? "\\s+" : Pattern.quote(String.valueOf(c)));
            }
        }
        return regex.toString();
    }

    private String directive(char directive) {
        String expansion = Strftime.expansion(directive);
        if (expansion != null && "cxX".indexOf(directive) >= 0) {
            return regex(expansion.replace("%e", "%d"));
        }
        directives.add(directive);
        return "(" + alternatives(directive) + ")";
    }

    private String alternatives(char directive) {
        return switch (directive) {
            case 'Y', 'G' -> "\\d{4}";
            case 'y' -> "\\d\\d";
            case 'm', 'I' -> "1[0-2]|0?[1-9]";
            case 'd' -> "3[01]|[12]\\d|[0 ]?[1-9]";
            case 'j' -> "36[0-6]|3[0-5]\\d|[0-2]?\\d?\\d";
            case 'H' -> "2[0-3]|[01]?\\d";
            case 'M', 'S' -> "[0-5]?\\d";
            case 'f' -> "\\d{1,6}";
            case 'U', 'W', 'V' -> "5[0-3]|[0-4]?\\d";
            case 'w' -> "[0-6]";
            case 'u' -> "[1-7]";
            case 'A' -> String.join("|", Strftime.DAYS);
            case 'B' -> String.join("|", Strftime.MONTHS);
            case 'a', 'b' -> alternatives(Character.toUpperCase(directive)).replaceAll("(\\w{3})\\w*", "$1");
            case 'p' -> "AM|PM";
            case 'z' -> "[+-]\\d\\d:?[0-5]\\d(?::?[0-5]\\d)?|Z";
            case 'Z' -> "UTC|GMT";
            case '%' -> "%";
            default ->
                throw Errors.value("The format " + Values.repr(format) + " has the unknown directive %" + directive);
        };
    }

    private LocalDate date() {
        int shortYear = number('y', -1);
        int year = number('Y', shortYear < 0 ? 1900 : shortYear + (shortYear <= 68 ? 2000 : 1900));
        int weekday =
                fields.containsKey('w') ? (number('w', 0) + 6) % 7 + 1 : number('u', named('A', 'a', Strftime.DAYS));
        LocalDate newYear = Temporals.date(year, 1, 1);
        if (fields.containsKey('j')) {
            return newYear.plusDays(number('j', 1) - 1L);
        }
        if (weekday > 0 && fields.containsKey('G') && fields.containsKey('V')) {
            return DatetimeClass.fromIsoCalendar(number('G', 0), number('V', 0), weekday);
        }
        if (weekday > 0 && (fields.containsKey('U') || fields.containsKey('W'))) {
            int firstWeekday = fields.containsKey('U') ? 7 : 1;
            int toFirstWeek =
                    Math.floorMod(firstWeekday - newYear.getDayOfWeek().getValue(), 7);
            return newYear.plusDays(
                    toFirstWeek + 7L * (number('U', number('W', 0)) - 1) + Math.floorMod(weekday - firstWeekday, 7));
        }
        return Temporals.date(year, number('m', Math.max(1, named('B', 'b', Strftime.MONTHS))), number('d', 1));
    }

    private LocalTime time() {
        int hour = number(
                'H',
                number('I', 0) % 12 + (fields.containsKey('I') && "PM".equalsIgnoreCase(fields.get('p')) ? 12 : 0));
        return Temporals.time(hour, number('M', 0), number('S', 0), IsoText.microseconds(fields.get('f')));
    }

    private int number(char directive, int fallback) {
        String digits = fields.get(directive);
        return digits == null ? fallback : Integer.parseInt(digits);
    }

    /** Which of the names was given, counted from 1; 0 if none. */
    private int named(char full, char abbreviated, List<String> names) {
        String given = fields.getOrDefault(full, fields.get(abbreviated));
        for (int i = 0; given != null && i < names.size(); i++) {
            if (names.get(i).regionMatches(true, 0, given, 0, 3)) {
                return i + 1;
            }
        }
        return 0;
    }
}
