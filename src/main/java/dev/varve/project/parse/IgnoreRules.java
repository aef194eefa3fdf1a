package dev.varve.project.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The patterns of a .dbtignore file, which are written as in .gitignore. The last one that matches decides. */
final class IgnoreRules {
    private record Rule(Pattern pattern, boolean ignores) {}

    private final List<Rule> rules = new ArrayList<>();

    IgnoreRules(String text) {
        for (String line : text.split("\n")) {
            String pattern = line.strip();
            if (!pattern.isEmpty() && !pattern.startsWith("#")) {
                boolean negated = pattern.startsWith("!");
                rules.add(new Rule(compile(negated ? pattern.substring(1) : pattern), !negated));
            }
        }
    }

    /** Whether to leave out the file with this path below the project's root. */
    boolean matches(String path) {
        for (int i = rules.size() - 1; i >= 0; i--) {
            if (rules.get(i)
                    .pattern()
                    .matcher(path.startsWith("./") ? path.substring(2) : path)
                    .matches()) {
                return rules.get(i).ignores();
            }
        }
        return false;
    }

    private static Pattern compile(String pattern) {
        boolean foldersOnly = pattern.endsWith("/");
        String glob = foldersOnly ? pattern.substring(0, pattern.length() - 1) : pattern;
        String start = glob.contains("/") ? "" : "(.*/)?";
        return Pattern.compile(
                start + regex(glob.startsWith("/") ? glob.substring(1) : glob) + (foldersOnly ? "/.*" : "(/.*)?"));
    }

    private static String regex(String glob) {
        StringBuilder regex = new StringBuilder();
        int at = 0;
        while (at < glob.length()) {
            char next = glob.charAt(at++);
            int setEnd = next == '[' ? glob.indexOf(']', at + 1) : -1;
            if (next == '*' && glob.startsWith("*/", at)) {
                regex.append("(.*/)?");
                at += 2;
            } else if (next == '*' || next == '?') {
                regex.append(next == '*' ? "[^/]*" : "[^/]");
            } else if (setEnd > 0) {
                regex.append(characterSet(glob.substring(at, setEnd)));
                at = setEnd + 1;
            } else {
                regex.append(literal(next == '\\' && at < glob.length() ? glob.charAt(at++) : next));
            }
        }
        return regex.toString();
    }

    private static String characterSet(String members) {
        boolean negated = members.length() > 1 && (members.startsWith("!") || members.startsWith("^"));
        StringBuilder set = new StringBuilder(negated ? "[^" : "[");
        for (int i = negated ? 1 : 0; i < members.length(); i++) {
            boolean range = members.charAt(i) == '-'
                    && i > 0
                    && i + 1 < members.length()
                    && members.charAt(i - 1) <= members.charAt(i + 1);
            set.append(range ? "-" : literal(members.charAt(i)));
        }
        return set.append(']').toString();
    }

    private static String literal(char character) {
        return character < 128 && !Character.isLetterOrDigit(character) ? "\\" + character : String.valueOf(character);
    }
}
