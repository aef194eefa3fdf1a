package dev.varve.engine.seed.file;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The spellings of values that dbt recognises in a seed. Each method takes stripped text, and gives null for no. */
final class CellParser {
    private static final String CURRENCIES = "؋$ƒ៛¥₡₱£€¢﷼₪₩₭₮₦฿₤₫";
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,9})?");
    private static final Pattern DATE = Pattern.compile("(\\d{4})-(\\d\\d?)-(\\d\\d?)");
    private static final Pattern TIMESTAMP = Pattern.compile(DATE.pattern() + "\\s+(\\d\\d?):(\\d\\d?):(\\d\\d?)");
    private static final Pattern ISO_TIMESTAMP = Pattern.compile(
            "(\\d{4})-?(\\d\\d)-?(\\d\\d)T(\\d\\d)(?::?(\\d\\d)(?::?(\\d\\d)(?:[.,](\\d+))?)?)?(Z|[+-]\\d\\d(?::?\\d\\d)?)?");

    private CellParser() {}

    static boolean isNull(String text) {
        return text.isEmpty() || text.equalsIgnoreCase("null");
    }

    static @Nullable Boolean bool(String text) {
        return text.equalsIgnoreCase("true")
                ? Boolean.valueOf(true)
                : text.equalsIgnoreCase("false") ? Boolean.valueOf(false) : null;
    }

    /** Whether the text is digits with at most a minus sign and a point, which every reader takes alike. */
    static boolean isPlainNumber(String text) {
        int digits = 0;
        int points = 0;
        for (int i = text.startsWith("-") ? 1 : 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (character == '.') {
                points++;
            } else if (character >= '0' && character <= '9') {
                digits++;
            } else {
                return false;
            }
        }
        return digits > 0 && points < 2;
    }

    /** Whether a number has a comma, a percent sign or a currency sign, all of which are dropped from it. */
    static boolean isDecorated(String number) {
        return number.chars()
                .anyMatch(character -> character == ',' || character == '%' || CURRENCIES.indexOf(character) >= 0);
    }

    /** A BigDecimal, or a Double for NaN and the infinities. */
    static @Nullable Number number(String text) {
        if (isPlainNumber(text)) {
            return new BigDecimal(text);
        }
        String unsigned = stripEnds(text, "%");
        boolean negative = unsigned.startsWith("-");
        String digits = stripEnds(negative ? unsigned.substring(1) : unsigned, CURRENCIES)
                .replace(",", "")
                .replace("_", "")
                .strip();
        if (DECIMAL.matcher(digits).matches()) {
            return negative ? new BigDecimal(digits).negate() : new BigDecimal(digits);
        }
        return switch (digits.toLowerCase(Locale.ROOT)) {
            case "nan" -> Double.valueOf(Double.NaN);
            case "inf", "+inf", "infinity", "+infinity" ->
                Double.valueOf(negative ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
            default -> null;
        };
    }

    /** Respells {@code 1.234,5} as {@code 1234.5}. A point that cannot be between thousands leaves no number. */
    static @Nullable Number numberWithDecimalComma(String text) {
        String digits = text.replaceAll("(?<=\\d)[. \u00a0\u202f](?=\\d{3}(?!\\d))", "");
        return digits.contains(".") ? null : number(digits.replace(',', '.'));
    }

    private static String stripEnds(String text, String characters) {
        int start = 0;
        int end = text.length();
        while (start < end && characters.indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        while (end > start && characters.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(start, end);
    }

    static @Nullable LocalDate date(String text) {
        LocalDateTime midnight = dateTime(DATE.matcher(text));
        return midnight == null ? null : midnight.toLocalDate();
    }

    static @Nullable LocalDateTime timestamp(String text) {
        return dateTime(TIMESTAMP.matcher(text));
    }

    /** A LocalDateTime, or an OffsetDateTime where the text has an offset. */
    static @Nullable Temporal isoTimestamp(String text) {
        Matcher parts = ISO_TIMESTAMP.matcher(text);
        LocalDateTime time = dateTime(parts);
        if (time == null) {
            return null;
        }
        if (parts.group(7) != null) {
            time = time.withNano(Integer.parseInt((parts.group(7) + "00000").substring(0, 6)) * 1000);
        }
        try {
            return parts.group(8) == null ? time : time.atOffset(ZoneOffset.of(parts.group(8)));
        } catch (DateTimeException noSuchOffset) {
            return null;
        }
    }

    private static @Nullable LocalDateTime dateTime(Matcher parts) {
        if (!parts.matches()) {
            return null;
        }
        int[] fields = new int[6];
        for (int i = 0; i < Math.min(fields.length, parts.groupCount()); i++) {
            fields[i] = parts.group(i + 1) == null ? 0 : Integer.parseInt(parts.group(i + 1));
        }
        try {
            return fields[0] == 0
                    ? null
                    : LocalDateTime.of(fields[0], fields[1], fields[2], fields[3], fields[4], fields[5]);
        } catch (DateTimeException noSuchDay) {
            return null;
        }
    }
}
