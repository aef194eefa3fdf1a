package dev.varve.project.select;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Shell-style patterns: {@code *}, {@code ?}, {@code [a-c]} and {@code [!a-c]}, with no special place for a slash. */
final class Wildcard {
    private static final class Star implements IntPredicate {
        @Override
        public boolean test(int symbol) {
            return true;
        }
    }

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
        List<IntPredicate> parts = new ArrayList<>();
        int at = 0;
        while (at < pattern.length()) {
            int symbol = pattern.codePointAt(at);
            int setEnd = symbol == '[' ? endOfSet(pattern, at) : -1;
            if (setEnd >= 0) {
                parts.add(set(pattern.substring(at + 1, setEnd)));
                at = setEnd + 1;
            } else {
                parts.add(symbol == '*' ? new Star() : other -> symbol == '?' || other == symbol);
                at += Character.charCount(symbol);
            }
        }
        return text -> matches(parts, text);
    }

    /** Only the latest star ever takes more. A regular expression would try every split among all of them. */
    private static boolean matches(List<IntPredicate> parts, String text) {
        int part = 0;
        int at = 0;
        int afterStar = -1;
        int starEnd = 0;
        while (at < text.length()) {
            if (part < parts.size() && parts.get(part) instanceof Star) {
                afterStar = ++part;
                starEnd = at;
            } else if (part < parts.size() && parts.get(part).test(text.codePointAt(at))) {
                part++;
                at = text.offsetByCodePoints(at, 1);
            } else if (afterStar >= 0) {
                part = afterStar;
                starEnd = text.offsetByCodePoints(starEnd, 1);
                at = starEnd;
            } else {
                return false;
            }
        }
        while (part < parts.size() && parts.get(part) instanceof Star) {
            part++;
        }
        return part == parts.size();
    }

    /** A bracket that comes first in a set is a member of it, and a set that never closes is ordinary text. */
    private static int endOfSet(String pattern, int start) {
        return pattern.indexOf(']', start + (pattern.startsWith("[!", start) ? 3 : 2));
    }

    private static IntPredicate set(String body) {
        boolean negated = body.startsWith("!");
        int[] members = body.substring(negated ? 1 : 0).codePoints().toArray();
        return symbol -> holds(members, symbol) != negated;
    }

    private static boolean holds(int[] members, int symbol) {
        int at = 0;
        while (at < members.length) {
            boolean range = at + 2 < members.length && members[at + 1] == '-';
            if (members[at] <= symbol && symbol <= members[range ? at + 2 : at]) {
                return true;
            }
            at += range ? 3 : 1;
        }
        return false;
    }
}
