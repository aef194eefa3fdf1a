package dev.varve.format;

import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gives an unquoted scalar the type that YAML 1.1 gives it, as PyYAML reads that standard. */
final class YamlScalars {
    private YamlScalars() {}

    /** Compiled on first use, since many files have only words and small integers. */
    private static final class Patterns {
        static final Pattern INTEGER =
                Pattern.compile("[-+]?(0b[01_]+|0[0-7_]*|[1-9][0-9_]*(:[0-5]?[0-9])*|0x[0-9a-fA-F_]+)");
        static final Pattern FLOAT = Pattern.compile(
                "[-+]?[0-9][0-9_]*\\.[0-9_]*([eE][-+][0-9]+)?|\\.[0-9][0-9_]*([eE][-+][0-9]+)?|[-+]?[0-9][0-9_]*(:[0-5]?[0-9])+\\.[0-9_]*");
        static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
        static final Pattern TIMESTAMP = Pattern.compile(
                "(\\d{4})-(\\d\\d?)-(\\d\\d?)(?:[Tt]|[ \\t]+)(\\d\\d?):(\\d\\d):(\\d\\d)(?:\\.(\\d*))?(?:[ \\t]*(Z|([-+])(\\d\\d?)(?::(\\d\\d))?))?");
    }

    /** Throws {@link DateTimeException} or {@link NumberFormatException} for a date or number that cannot be. */
    static @Nullable Object resolve(String text) {
        return switch (text) {
            case "", "~", "null", "Null", "NULL" -> null;
            case "true", "True", "TRUE", "yes", "Yes", "YES", "on", "On", "ON" -> true;
            case "false", "False", "FALSE", "no", "No", "NO", "off", "Off", "OFF" -> false;
            case ".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF" -> Double.POSITIVE_INFINITY;
            case "-.inf", "-.Inf", "-.INF" -> Double.NEGATIVE_INFINITY;
            case ".nan", ".NaN", ".NAN" -> Double.NaN;
            default -> mayBeNumeric(text) ? numberOrDate(text) : text;
        };
    }

    private static boolean mayBeNumeric(String text) {
        int first = "+-.".indexOf(text.charAt(0)) >= 0 ? 1 : 0;
        return first < text.length() && Character.isDigit(text.charAt(first));
    }

    private static Object numberOrDate(String text) {
        if (text.length() == 1 && text.charAt(0) <= '9') {
            return Long.parseLong(text);
        }
        if (Patterns.INTEGER.matcher(text).matches()) {
            BigInteger value = magnitude(unsigned(text));
            value = text.startsWith("-") ? value.negate() : value;
            return value.bitLength() < Long.SIZE ? (Object) value.longValue() : value;
        }
        if (Patterns.FLOAT.matcher(text).matches()) {
            double value = 0;
            for (String part : unsigned(text).split(":")) {
                value = value * 60 + Double.parseDouble(part);
            }
            return text.startsWith("-") ? -value : value;
        }
        if (Patterns.DATE.matcher(text).matches()) {
            return LocalDate.parse(text);
        }
        Matcher timestamp = Patterns.TIMESTAMP.matcher(text);
        return timestamp.matches() ? timestamp(timestamp) : text;
    }

    private static String unsigned(String number) {
        return (number.startsWith("-") || number.startsWith("+") ? number.substring(1) : number).replace("_", "");
    }

    private static BigInteger magnitude(String digits) {
        if (digits.startsWith("0b") || digits.startsWith("0x")) {
            return new BigInteger(digits.substring(2), digits.charAt(1) == 'b' ? 2 : 16);
        }
        if (digits.startsWith("0")) {
            return new BigInteger(digits, 8);
        }
        BigInteger value = BigInteger.ZERO;
        for (String part : digits.split(":")) {
            value = value.multiply(BigInteger.valueOf(60)).add(new BigInteger(part));
        }
        return value;
    }

    private static Temporal timestamp(Matcher parts) {
        String fraction = parts.group(7) == null ? "" : parts.group(7);
        int microseconds = Integer.parseInt((fraction + "000000").substring(0, 6));
        LocalDateTime local = LocalDateTime.of(
                field(parts, 1),
                field(parts, 2),
                field(parts, 3),
                field(parts, 4),
                field(parts, 5),
                field(parts, 6),
                microseconds * 1000);
        if (parts.group(8) == null) {
            return local;
        }
        int sign = "-".equals(parts.group(9)) ? -1 : 1;
        return local.atOffset(ZoneOffset.ofHoursMinutes(sign * field(parts, 10), sign * field(parts, 11)));
    }

    private static int field(Matcher parts, int group) {
        return parts.group(group) == null ? 0 : Integer.parseInt(parts.group(group));
    }
}
