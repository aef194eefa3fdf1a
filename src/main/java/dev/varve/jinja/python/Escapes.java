package dev.varve.jinja.python;

import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The backslash escapes of Python's string literals. */
public final class Escapes {
    private Escapes() {}

    /** The value of the text between a literal's quotes, or null if an escape is malformed. */
    public static @Nullable String decode(String literal) {
        if (literal.indexOf('\\') < 0) {
            return literal;
        }
        StringBuilder value = new StringBuilder();
        int position = 0;
        while (position >= 0 && position < literal.length()) {
            char c = literal.charAt(position++);
            if (c == '\\' && position < literal.length()) {
                position = escape(literal, position, value);
            } else {
                value.append(c);
            }
        }
        return position < 0 ? null : value.toString();
    }

    /** The character for which a backslash and this letter stand, or -1. */
    public static int control(char letter) {
        int index = "abfnrtv".indexOf(letter);
        return index < 0 ? -1 : "\007\b\f\n\r\t\013".charAt(index);
    }

    /** Appends what the escape at {@code start} stands for, and gives its end or -1. */
    private static int escape(String literal, int start, StringBuilder value) {
        char letter = literal.charAt(start);
        switch (letter) {
            case '\n' -> {}
            case '\\', '\'', '"' -> value.append(letter);
            case 'x', 'u', 'U' -> {
                return hexadecimal(literal, start + 1, letter == 'x' ? 2 : letter == 'u' ? 4 : 8, value);
            }
            case 'N' -> {
                return named(literal, start + 1, value);
            }
            case '0', '1', '2', '3', '4', '5', '6', '7' -> {
                int end = start;
                while (end < Math.min(literal.length(), start + 3) && Character.digit(literal.charAt(end), 8) >= 0) {
                    end++;
                }
                value.append((char) Integer.parseInt(literal, start, end, 8));
                return end;
            }
            default -> value.append(control(letter) < 0 ? "\\" + letter : String.valueOf((char) control(letter)));
        }
        return start + 1;
    }

    private static int hexadecimal(String literal, int start, int digits, StringBuilder value) {
        try {
            value.appendCodePoint(HexFormat.fromHexDigits(literal, start, start + digits));
            return start + digits;
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            return -1;
        }
    }

    private static int named(String literal, int start, StringBuilder value) {
        int end = literal.indexOf('}', start);
        if (end < 0 || literal.charAt(start) != '{') {
            return -1;
        }
        try {
            value.appendCodePoint(Character.codePointOf(literal.substring(start + 1, end)));
            return end + 1;
        } catch (IllegalArgumentException unknown) {
            return -1;
        }
    }

    /** The shortest of the hexadecimal escapes for a character. */
    public static String encode(int codePoint) {
        String digits = Integer.toHexString(codePoint);
        int width = codePoint < 0x100 ? 2 : codePoint < 0x10000 ? 4 : 8;
        return (width == 2 ? "\\x" : width == 4 ? "\\u" : "\\U") + "0".repeat(width - digits.length()) + digits;
    }
}
