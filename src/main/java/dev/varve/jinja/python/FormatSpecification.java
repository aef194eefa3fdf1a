package dev.varve.jinja.python;

import dev.varve.jinja.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Python's format specification, as in {@code {:>10,.2f}}.
 *
 * @param align one of {@code <>^=}, or 0 for the type's own
 * @param precision -1 if none is given
 * @param type 0 if none is given
 */
record FormatSpecification(
        String fill, char align, char sign, boolean alternate, int width, String grouping, int precision, char type) {
    private static final Pattern SYNTAX =
            Pattern.compile("(?s)(?:(.)?([<>^=]))?([-+ ])?(#)?(0)?(\\d{0,8})([,_]?)(?:\\.(\\d{1,5}))?([a-zA-Z%])?");

    /** Python's {@code format(value, specification)}. */
    static String format(@Nullable Object value, String specification) {
        String own = PythonObject.of(value) instanceof PythonObject object ? object.format(specification) : null;
        if (own != null) {
            return own;
        }
        Number number = Numbers.of(value);
        if (number != null) {
            return parse(specification, true).number(number);
        }
        if (!(value instanceof String text)) {
            throw Errors.needs("The format '" + specification + "'", "a string, a number or a date", value);
        }
        FormatSpecification format = parse(specification, false);
        if ((format.type != 0 && format.type != 's')
                || format.sign != 0
                || format.align == '='
                || !format.grouping.isEmpty()) {
            throw Errors.value("The format '" + specification + "' does not apply to a string");
        }
        return format.text(text);
    }

    private static FormatSpecification parse(String specification, boolean numeric) {
        Matcher parts = SYNTAX.matcher(specification);
        if (!parts.matches()) {
            throw Errors.value("'" + specification + "' is not a valid format");
        }
        boolean zero = parts.group(5) != null;
        return new FormatSpecification(
                parts.group(1) != null ? parts.group(1) : zero ? "0" : " ",
                parts.group(2) == null && zero && numeric ? '=' : first(parts.group(2)),
                first(parts.group(3)),
                parts.group(4) != null,
                parts.group(6).isEmpty() ? 0 : Integer.parseInt(parts.group(6)),
                parts.group(7),
                parts.group(8) == null ? -1 : Integer.parseInt(parts.group(8)),
                first(parts.group(9)));
    }

    private static char first(@Nullable String text) {
        return text == null ? 0 : text.charAt(0);
    }

    String text(String text) {
        String cut = precision < 0 ? text : Strings.substring(text, 0, Math.min(precision, Strings.length(text)));
        return pad("", cut, '<');
    }

    String number(Number number) {
        boolean integral = Numbers.isInteger(number) && (type == 0 || "bcdnoxX".indexOf(type) >= 0);
        if (integral ? precision >= 0 : type != 0 && "eEfFgGn%".indexOf(type) < 0) {
            throw Errors.value("The format '" + (type == 0 ? "." + precision : type) + "' does not apply to "
                    + Values.repr(number));
        }
        return integral ? integer(Numbers.big(number), 0) : fraction(number);
    }

    String integer(BigInteger integer, int leastDigits) {
        if (type == 'c') {
            return pad("", Strings.character(integer.longValue()), '>');
        }
        int radix = Numbers.radixOfPrefix(type);
        String digits = integer.abs().toString(radix);
        digits = Strings.repeat("0", leastDigits - digits.length())
                + (type == 'X' ? digits.toUpperCase(Locale.ROOT) : digits);
        String prefix = signOf(integer.signum() < 0) + (alternate && radix != 10 ? "0" + type : "");
        return pad(prefix, group(digits, radix == 10 ? 3 : 4, prefix.length()), '>');
    }

    private String fraction(Number number) {
        String prefix = signOf(Math.copySign(1.0, number.doubleValue()) < 0 && !Numbers.isNaN(number));
        String digits = Numbers.isFinite(number) ? magnitude(number) : Floats.repr(Math.abs(number.doubleValue()));
        int whole = 0;
        while (whole < digits.length() && Character.isDigit(digits.charAt(whole))) {
            whole++;
        }
        String point = alternate && whole > 0 && !digits.contains(".") ? "." : "";
        String rest = point + digits.substring(whole) + (type == '%' ? "%" : "");
        String body = group(digits.substring(0, whole), 3, prefix.length() + rest.length()) + rest;
        return pad(prefix, Character.isUpperCase(type) ? body.toUpperCase(Locale.ROOT) : body, '>');
    }

    private String magnitude(Number given) {
        Number number = given instanceof BigDecimal ? given : (Number) given.doubleValue();
        BigDecimal magnitude = Numbers.exact(type == '%' ? Arithmetic.apply(Operator.MULTIPLY, number, 100L) : number)
                .abs();
        if (number instanceof BigDecimal) {
            return decimal(magnitude);
        }
        int places = precision < 0 ? 6 : precision;
        int significant = Math.max(1, places);
        return switch (type) {
            case 'f', 'F', '%' -> Floats.fixed(magnitude, places);
            case 'e', 'E' -> Floats.scientific(magnitude, places, 2);
            case 'g', 'G', 'n' -> Floats.general(magnitude, significant, significant, alternate);
            default -> {
                String text = precision < 0
                        ? Floats.repr(magnitude.doubleValue())
                        : Floats.general(magnitude, significant, significant - 1, alternate);
                yield text.contains(".") || text.contains("e") ? text : text + ".0";
            }
        };
    }

    /** Without a precision, a Decimal shows the digits that it has. */
    private String decimal(BigDecimal magnitude) {
        return switch (type) {
            case 'f', 'F' -> Floats.fixed(magnitude, precision < 0 ? Math.max(0, magnitude.scale()) : precision);
            case '%' -> Floats.fixed(magnitude, precision < 0 ? Math.max(0, magnitude.scale() - 2) : precision);
            case 'e', 'E' -> Floats.scientific(magnitude, precision < 0 ? magnitude.precision() - 1 : precision, 1);
            default -> {
                String text = magnitude
                        .round(new MathContext(precision < 0 ? 0 : Math.max(1, precision), RoundingMode.HALF_EVEN))
                        .toString();
                yield type == 0 ? text : text.toLowerCase(Locale.ROOT);
            }
        };
    }

    private String signOf(boolean negative) {
        return negative ? "-" : sign == '+' || sign == ' ' ? String.valueOf(sign) : "";
    }

    /** Zeros that pad a grouped number are grouped too; {@code others} is the width of everything but the digits. */
    private String group(String digits, int size, int others) {
        if (grouping.isEmpty() || digits.isEmpty()) {
            return digits;
        }
        int least = align == '=' && fill.equals("0") ? width - others : 0;
        StringBuilder reversed = new StringBuilder();
        for (int i = 0; i < digits.length() || reversed.length() < least; i++) {
            reversed.append(i > 0 && i % size == 0 ? grouping : "");
            reversed.append(i < digits.length() ? digits.charAt(digits.length() - 1 - i) : '0');
        }
        return reversed.reverse().toString();
    }

    private String pad(String prefix, String body, char defaultAlign) {
        int missing = width - prefix.length() - Strings.length(body);
        return switch (align == 0 ? defaultAlign : align) {
            case '<' -> prefix + body + Strings.repeat(fill, missing);
            case '^' -> Strings.repeat(fill, missing / 2) + prefix + body + Strings.repeat(fill, missing - missing / 2);
            case '=' -> prefix + Strings.repeat(fill, missing) + body;
            default -> Strings.repeat(fill, missing) + prefix + body;
        };
    }
}
