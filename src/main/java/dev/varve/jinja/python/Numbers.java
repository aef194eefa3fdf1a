package dev.varve.jinja.python;

import dev.varve.jinja.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Python's numbers: int (Long or BigInteger, and bool counts as one), float (Double) and Decimal (BigDecimal). */
public final class Numbers {
    private Numbers() {}

    /** The value as a number, or null if it is not one. */
    public static @Nullable Number of(@Nullable Object value) {
        if (value instanceof Boolean flag) {
            return flag ? 1L : 0L;
        }
        return value instanceof Number number ? number : null;
    }

    public static Number require(@Nullable Object value, String subject) {
        Number number = of(value);
        if (number == null) {
            throw Errors.needs(subject, "a number", value);
        }
        return number;
    }

    /** An int for use as an index or a count. */
    public static long index(@Nullable Object value, String subject) {
        Number number = of(value);
        if (number == null || !isInteger(number)) {
            throw Errors.needs(subject, "an integer", value);
        }
        return number instanceof BigInteger big ? big.signum() * Long.MAX_VALUE : number.longValue();
    }

    public static boolean isInteger(@Nullable Object value) {
        return value instanceof Long || (value instanceof Number && !isFloat(value) && !(value instanceof BigDecimal));
    }

    public static boolean isFloat(@Nullable Object value) {
        return value instanceof Double || value instanceof Float;
    }

    static boolean isFinite(Number number) {
        return !isFloat(number) || Double.isFinite(number.doubleValue());
    }

    static boolean isNaN(@Nullable Object value) {
        return value instanceof Double number && number.isNaN();
    }

    public static boolean isZero(Number number) {
        return number instanceof BigDecimal decimal ? decimal.signum() == 0 : number.doubleValue() == 0;
    }

    public static Number narrow(BigInteger integer) {
        return integer.bitLength() < Long.SIZE ? (Number) integer.longValue() : integer;
    }

    static BigInteger big(Number integer) {
        return integer instanceof BigInteger big ? big : BigInteger.valueOf(integer.longValue());
    }

    /** The exact value of a finite number. */
    public static BigDecimal exact(Number number) {
        if (!isFinite(number)) {
            throw Errors.value(Values.str(number) + " has no exact value");
        }
        if (number instanceof BigDecimal decimal) {
            return decimal;
        }
        return isFloat(number) ? new BigDecimal(number.doubleValue()) : new BigDecimal(big(number));
    }

    /** The nearest int in the given direction. */
    public static Number toInteger(Number number, RoundingMode mode) {
        return isInteger(number)
                ? number
                : narrow(exact(number).setScale(0, mode).toBigInteger());
    }

    /** Python's {@code round(number, places)}, which keeps the type and sends halves to the even neighbour. */
    public static Number round(Number number, long places) {
        if (!isFinite(number) || (isInteger(number) && places >= 0)) {
            return number;
        }
        BigDecimal rounded =
                exact(number).setScale((int) Math.max(-1000, Math.min(1000, places)), RoundingMode.HALF_EVEN);
        if (isFloat(number)) {
            return Math.copySign(rounded.doubleValue(), number.doubleValue());
        }
        return isInteger(number) ? narrow(rounded.toBigInteger()) : rounded;
    }

    /** The exact order of two numbers, neither of them NaN. */
    static int compare(Number left, Number right) {
        if (left instanceof Long a && right instanceof Long b) {
            return a.compareTo(b);
        }
        if (!isFinite(left) || !isFinite(right)) {
            return Double.compare(isFinite(left) ? 0 : left.doubleValue(), isFinite(right) ? 0 : right.doubleValue());
        }
        return exact(left).compareTo(exact(right));
    }

    /** The base that a letter after a leading zero announces; 10 if it announces none. */
    public static int radixOfPrefix(char letter) {
        return switch (letter) {
            case 'x', 'X' -> 16;
            case 'o', 'O' -> 8;
            case 'b', 'B' -> 2;
            default -> 10;
        };
    }

    /** Python's {@code int(text, base)}, or null. With base 0 the text is read as a literal. */
    public static @Nullable Number parseInteger(String text, int base) {
        String signed = Strings.strip(text);
        String digits = signed.startsWith("-") || signed.startsWith("+") ? signed.substring(1) : signed;
        int announced = digits.length() > 2 && digits.charAt(0) == '0' ? radixOfPrefix(digits.charAt(1)) : 10;
        int radix = base == 0 ? announced : base;
        if (announced != 10 && announced == radix) {
            digits = digits.substring(digits.charAt(2) == '_' ? 3 : 2);
        }
        if (radix < 2 || radix > Character.MAX_RADIX || afterDigits(digits, 0, radix) < Math.max(1, digits.length())) {
            return null;
        }
        BigInteger value = new BigInteger(digits.replace("_", ""), radix);
        if (base == 0 && radix == 10 && digits.startsWith("0") && value.signum() != 0) {
            return null;
        }
        return narrow(signed.startsWith("-") ? value.negate() : value);
    }

    /** Python's {@code float(text)}, or null. */
    public static @Nullable Double parseFloat(String text) {
        String signed = Strings.strip(text).toLowerCase(Locale.ROOT);
        String body = signed.startsWith("-") || signed.startsWith("+") ? signed.substring(1) : signed;
        double sign = signed.startsWith("-") ? -1 : 1;
        if (body.equals("inf") || body.equals("infinity") || body.equals("nan")) {
            return body.equals("nan") ? Double.NaN : sign * Double.POSITIVE_INFINITY;
        }
        int end = afterDigits(body, 0, 10);
        if (body.startsWith(".", end)) {
            end = afterDigits(body, end + 1, 10);
        }
        if (body.startsWith("e", end)) {
            end = afterDigits(
                    body, body.startsWith("-", end + 1) || body.startsWith("+", end + 1) ? end + 2 : end + 1, 10);
        }
        try {
            return end == body.length() ? sign * Double.parseDouble(body.replace("_", "")) : null;
        } catch (NumberFormatException digitsMissing) {
            return null;
        }
    }

    /** The end of a run of digits, which may have single underscores between them. */
    private static int afterDigits(String text, int from, int radix) {
        int end = from;
        while (end < text.length()) {
            int digit = text.charAt(end) == '_' && end > from ? end + 1 : end;
            if (digit == text.length() || Character.digit(text.charAt(digit), radix) < 0) {
                break;
            }
            end = digit + 1;
        }
        return end;
    }
}
