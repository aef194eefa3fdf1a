package dev.varve.project.select;

import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Shell-style patterns: {@code *}, {@code ?}, {@code [a-c]} and {@code [!a-c]}, with no special place for a slash. */
final class Wildcard {
    private Wildcard() {}

    static boolean occursIn(String text) {
        return text.indexOf('*') >= 0 || text.indexOf('?') >= 0 || text.indexOf('[') >= 0;
    }

    static Predicate<String> compile(String pattern) {
        if (!occursIn(pattern)) {
            return pattern::equals;
        }
        if (pattern.equals("*")) {
            return text -> true;
        }
        StringBuilder regex = new StringBuilder();
        int at = 0;
        while (at < pattern.length()) {
            char symbol = pattern.charAt(at);
            int setEnd = symbol == '[' ? endOfSet(pattern, at) : -1;
            if (setEnd >= 0) {
                regex.append(set(pattern.substring(at + 1, setEnd)));
                at = setEnd;
            } else {
                regex.append(symbol == '*' ? ".*" : symbol == '?' ? "." : literal(symbol));
            }
            at++;
        }
        return Pattern.compile(regex.toString(), Pattern.DOTALL).asMatchPredicate();
    }

    /** A bracket that comes first in a set is a member of it, and a set that never closes is ordinary text. */
    private static int endOfSet(String pattern, int start) {
        return pattern.indexOf(']', start + (pattern.startsWith("[!", start) ? 3 : 2));
    }

    private static String set(String body) {
        boolean negated = body.startsWith("!");
        StringBuilder members = new StringBuilder();
        int at = negated ? 1 : 0;
        while (at < body.length()) {
            boolean range = at + 2 < body.length() && body.charAt(at + 1) == '-';
            char first = body.charAt(at);
            char last = range ? body.charAt(at + 2) : first;
            if (first <= last) {
                members.append(literal(first)).append('-').append(literal(last));
            }
            at += range ? 3 : 1;
        }
        if (members.isEmpty()) {
            return negated ? "." : "(?!)";
        }
        return (negated ? "[^" : "[") + members + "]";
    }

    private static String literal(char symbol) {
        return symbol < 128 && !Character.isLetterOrDigit(symbol) ? "\\" + symbol : String.valueOf(symbol);
    }
}
