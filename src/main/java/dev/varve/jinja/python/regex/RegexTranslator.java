package dev.varve.jinja.python.regex;

import dev.varve.diagnostic.VarveException;
import dev.varve.jinja.Values;
import dev.varve.jinja.python.Errors;
import dev.varve.jinja.python.Escapes;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Rewrites a regular expression from Python's syntax into Java's. */
final class RegexTranslator {
    static final int IGNORECASE = 2;
    static final int LOCALE = 4;
    static final int MULTILINE = 8;
    static final int DOTALL = 16;
    static final int UNICODE = 32;
    static final int VERBOSE = 64;
    static final int ASCII = 256;

    private static final Pattern GLOBAL_FLAGS = Pattern.compile("\\(\\?([aiLmsux]+)\\)");
    private static final Pattern REPETITION = Pattern.compile("\\{(?=[\\d,])(\\d*)(,\\d*)?}");

    private final String source;
    private final StringBuilder java = new StringBuilder();
    private final Map<String, Long> groupNames = new LinkedHashMap<>();
    private int flags;
    private int position;
    private long groups;

    private RegexTranslator(String source, int flags) {
        this.source = source;
        this.flags = flags;
    }

    static Regex compile(String source, int flags) {
        return new RegexTranslator(source, flags).compile();
    }

    private Regex compile() {
        while (position < source.length()) {
            element(source.charAt(position++));
        }
        int javaFlags = Pattern.UNIX_LINES
                | (has(ASCII) ? 0 : Pattern.UNICODE_CHARACTER_CLASS)
                | (has(IGNORECASE) ? Pattern.CASE_INSENSITIVE : 0)
                | (has(MULTILINE) ? Pattern.MULTILINE : 0)
                | (has(DOTALL) ? Pattern.DOTALL : 0);
        try {
            return new Regex(
                    source,
                    has(ASCII) ? flags : flags | UNICODE,
                    Pattern.compile(java.toString(), javaFlags),
                    groupNames);
        } catch (PatternSyntaxException invalid) {
            throw invalid(invalid.getDescription());
        }
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }

    private void element(char c) {
        switch (c) {
            case '\\' -> escape(false);
            case '[' -> characterClass();
            case '(' -> group();
            case '{' -> repetition();
            // Java's ^ does not match after a final newline.
            case '^' -> java.append(has(MULTILINE) ? "(?<![^\\n])" : "^");
            default -> {
                if (has(VERBOSE) && c == '#') {
                    int newline = source.indexOf('\n', position);
                    position = newline < 0 ? source.length() : newline;
                } else if (!has(VERBOSE) || !Character.isWhitespace(c)) {
                    java.append(c);
                }
            }
        }
    }

    private void repetition() {
        Matcher bounds = REPETITION.matcher(source).region(position - 1, source.length());
        if (bounds.lookingAt()) {
            java.append(bounds.group(1).isEmpty() ? "{0" : "{").append(source, position, bounds.end());
            position = bounds.end();
        } else {
            java.append("\\{");
        }
    }

    private void group() {
        Matcher global = GLOBAL_FLAGS.matcher(source).region(position - 1, source.length());
        if (global.lookingAt()) {
            for (int i = 0; i < global.group(1).length(); i++) {
                flags |= flagOf(global.group(1).charAt(i));
            }
            position = global.end();
        } else if (accept("?#")) {
            until(')');
        } else if (accept("?P=")) {
            Long number = groupNames.get(until(')'));
            if (number == null) {
                throw invalid("It refers to a group that it does not name");
            }
            java.append("(?:\\").append(number).append(')');
        } else if (accept("?(")) {
            throw Errors.unsupported(
                    "A conditional group, (?(…)…), in a regular expression", "Write it as two alternatives.");
        } else if (accept("?P<")) {
            groupNames.put(until('>'), ++groups);
            java.append('(');
        } else {
            groups += source.startsWith("?", position) ? 0 : 1;
            java.append('(');
        }
    }

    /** The value of an inline flag's letter. */
    static int flagOf(char letter) {
        return switch (Character.toLowerCase(letter)) {
            case 'i' -> IGNORECASE;
            case 'l' -> LOCALE;
            case 'm' -> MULTILINE;
            case 's' -> DOTALL;
            case 'u' -> UNICODE;
            case 'x' -> VERBOSE;
            default -> ASCII;
        };
    }

    /** Python has no nested classes and no intersections, so [ and & stand for themselves. */
    private void characterClass() {
        java.append(accept("^") ? "[^" : "[").append(accept("]") ? "\\]" : "");
        while (!accept("]")) {
            if (position == source.length()) {
                throw invalid("A [ is never closed");
            }
            char c = source.charAt(position++);
            if (c == '\\') {
                escape(true);
            } else {
                java.append(c == '[' || c == '&' || c == '^' ? "\\" : "").append(c);
            }
        }
        java.append(']');
    }

    private void escape(boolean inClass) {
        if (position == source.length()) {
            throw invalid("It ends with a backslash");
        }
        char c = source.charAt(position++);
        if (c == '0'
                || (Character.isDigit(c)
                        && (inClass || source.substring(position - 1).matches("(?s)[0-7]{3}.*")))) {
            octal(position - 1);
        } else if (c == 'Z') {
            java.append("\\z");
        } else if (c == 'v' || (c == 'b' && inClass)) {
            java.append((char) Escapes.control(c));
        } else if (c == 'U' && position + 8 <= source.length()) {
            java.append("\\x{").append(source, position, position + 8).append('}');
            position += 8;
        } else if (c < 0x80 && Character.isLetter(c) && "AbBdDsSwWafnrtxuN".indexOf(c) < 0) {
            throw invalid("\\" + c + " is not an escape in Python");
        } else {
            java.append('\\').append(c);
        }
    }

    private void octal(int start) {
        while (position < Math.min(source.length(), start + 3) && Character.digit(source.charAt(position), 8) >= 0) {
            position++;
        }
        java.append("\\0").append("0".repeat(3 - (position - start))).append(source, start, position);
    }

    private boolean accept(String text) {
        boolean found = source.startsWith(text, position);
        position += found ? text.length() : 0;
        return found;
    }

    private String until(char terminator) {
        int end = source.indexOf(terminator, position);
        if (end < 0) {
            throw invalid("A " + terminator + " is missing");
        }
        String text = source.substring(position, end);
        position = end + 1;
        return text;
    }

    private VarveException invalid(String reason) {
        return Errors.value(Values.repr(source) + " is not a valid regular expression. " + reason);
    }
}
