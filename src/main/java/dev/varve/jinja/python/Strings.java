package dev.varve.jinja.python;

import dev.varve.jinja.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Operations on strings that count characters as Python does, by code point. */
public final class Strings {
    private Strings() {}

    public static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    public static String substring(String text, int start, int end) {
        return text.substring(offset(text, start), offset(text, end));
    }

    /** Where the character with that index begins. */
    public static int offset(String text, int index) {
        return length(text) == text.length() ? index : text.offsetByCodePoints(0, index);
    }

    public static int[] codePoints(String text) {
        int[] codePoints = new int[length(text)];
        int offset = 0;
        for (int i = 0; i < codePoints.length; i++) {
            codePoints[i] = text.codePointAt(offset);
            offset += Character.charCount(codePoints[i]);
        }
        return codePoints;
    }

    static List<String> characters(String text) {
        List<String> characters = new ArrayList<>(text.length());
        for (int c : codePoints(text)) {
            characters.add(Character.toString(c));
        }
        return characters;
    }

    static String character(long codePoint) {
        if (codePoint < 0 || codePoint > Character.MAX_CODE_POINT) {
            throw Errors.value(codePoint + " is not the code of a character");
        }
        return Character.toString((int) codePoint);
    }

    static int compare(String left, String right) {
        int same = 0;
        while (same < left.length() && same < right.length() && left.charAt(same) == right.charAt(same)) {
            same++;
        }
        return same < left.length() && same < right.length()
                ? left.codePointAt(same) - right.codePointAt(same)
                : left.length() - right.length();
    }

    public static String concatenate(String left, String right) {
        Limits.checkText((double) left.length() + right.length());
        return left.concat(right);
    }

    /** Nothing for a negative count. */
    public static String repeat(String text, long count) {
        Limits.checkText((double) text.length() * count);
        return count <= 0 || text.isEmpty() ? "" : text.repeat((int) count);
    }

    public static String zeroPad(long number, int width) {
        String digits = Long.toString(number);
        return repeat("0", width - digits.length()) + digits;
    }

    /** A part of a path such as {@code columns.0.name}: an index if it is all digits, else a name. */
    public static Object indexOrName(String part) {
        Number index = !part.isEmpty() && Character.isDigit(part.charAt(0)) && part.indexOf('_') < 0
                ? Numbers.parseInteger(part, 10)
                : null;
        return index == null ? part : index;
    }

    public static boolean isSpace(int c) {
        if (c < 0x80) {
            return c == ' ' || (c >= '\t' && c <= '\r') || (c >= 0x1c && c <= 0x1f);
        }
        return c == 0x85 || Character.isSpaceChar(c);
    }

    static boolean isPrintable(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.PRIVATE_USE,
                    Character.UNASSIGNED -> false;
            default -> c == ' ' || !Character.isSpaceChar(c);
        };
    }

    public static String strip(String text) {
        return strip(text, null, true, true);
    }

    /** Strips the given characters, or whitespace if they are null. */
    public static String strip(String text, @Nullable String characters, boolean left, boolean right) {
        int start = 0;
        int end = text.length();
        while (left && start < end && isAmong(text.codePointAt(start), characters)) {
            start += Character.charCount(text.codePointAt(start));
        }
        while (right && start < end && isAmong(text.codePointBefore(end), characters)) {
            end -= Character.charCount(text.codePointBefore(end));
        }
        return text.substring(start, end);
    }

    private static boolean isAmong(int c, @Nullable String characters) {
        return characters == null ? isSpace(c) : characters.indexOf(c) >= 0;
    }

    /** Replaces at most {@code count} occurrences, or all if it is negative. */
    public static String replace(String text, String old, String replacement, long count) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        int found = text.indexOf(old);
        for (long done = 0; found >= 0 && done != count; done++) {
            Limits.checkText((double) result.length() + replacement.length());
            result.append(text, copied, found).append(replacement);
            copied = found + old.length();
            if (old.isEmpty()) {
                found = copied < text.length() ? text.offsetByCodePoints(copied, 1) : -1;
            } else {
                found = text.indexOf(old, copied);
            }
        }
        return result.append(text, copied, text.length()).toString();
    }

    public static String center(String text, long width, String fill) {
        long missing = Math.max(0, width - length(text));
        long left = missing / 2 + (missing & width & 1);
        return repeat(fill, left) + text + repeat(fill, missing - left);
    }

    public static String capitalize(String text) {
        if (text.isEmpty()) {
            return text;
        }
        int first = text.codePointAt(0);
        return Character.toString(Character.toTitleCase(first))
                + text.substring(Character.charCount(first)).toLowerCase(Locale.ROOT);
    }

    public static String casefold(String text) {
        return text.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT).replace('ς', 'σ');
    }

    /** Splits at the separator, or at runs of whitespace if it is null, at most {@code limit} times unless negative. */
    public static List<String> split(String text, @Nullable String separator, long limit) {
        if (separator == null) {
            return words(text, limit);
        }
        if (separator.isEmpty()) {
            throw Errors.value("A string cannot be split at an empty separator");
        }
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int end = text.indexOf(separator);
                end >= 0 && parts.size() != limit;
                end = text.indexOf(separator, start)) {
            parts.add(text.substring(start, end));
            start = end + separator.length();
        }
        parts.add(text.substring(start));
        return parts;
    }

    private static List<String> words(String text, long limit) {
        List<String> words = new ArrayList<>();
        int position = 0;
        while (position < text.length()) {
            int start = position++;
            if (!isSpace(text.charAt(start))) {
                while (position < text.length() && (words.size() == limit || !isSpace(text.charAt(position)))) {
                    position++;
                }
                words.add(text.substring(start, position));
            }
        }
        return words;
    }

    public static List<String> lines(String text, boolean keepEnds) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        int position = 0;
        while (position < text.length()) {
            int end = position++;
            char c = text.charAt(end);
            if ((c >= '\n' && c <= '\r') || (c >= 0x1c && c <= 0x1e) || c == 0x85 || c == 0x2028 || c == 0x2029) {
                position += text.startsWith("\r\n", end) ? 1 : 0;
                lines.add(text.substring(start, keepEnds ? position : end));
                start = position;
            }
        }
        if (start < text.length()) {
            lines.add(text.substring(start));
        }
        return lines;
    }
}
