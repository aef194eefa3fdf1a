package dev.varve.duckdb;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Finds the first word of each statement in a piece of SQL, past comments and quoted text. */
final class StatementKeywords {
    private final String sql;
    private int position;

    private StatementKeywords(String sql) {
        this.sql = sql;
    }

    /** In lower case. A statement that starts with a symbol gives that symbol. */
    static List<String> of(String sql) {
        return new StatementKeywords(sql).scan();
    }

    private List<String> scan() {
        List<String> keywords = new ArrayList<>();
        int lastSeparator = sql.lastIndexOf(';');
        boolean atStart = true;
        while (position < sql.length() && (atStart || position <= lastSeparator)) {
            int start = position;
            char next = sql.charAt(position);
            if (sql.startsWith("--", position)) {
                skipPast("\n", position);
            } else if (sql.startsWith("/*", position)) {
                skipComment();
            } else if (next == ';' || Character.isWhitespace(next)) {
                atStart |= next == ';';
                position++;
            } else {
                skipToken(next);
                if (atStart) {
                    keywords.add(sql.substring(start, position).toLowerCase(Locale.ROOT));
                }
                atStart = false;
            }
        }
        return keywords;
    }

    private void skipToken(char first) {
        int start = position++;
        if (first == '\'' || first == '"') {
            skipPast(String.valueOf(first), position);
        } else if ((first == 'e' || first == 'E') && sql.startsWith("'", position)) {
            skipEscapedText();
        } else if (first == '$' || isWordPart(first)) {
            while (position < sql.length()
                    && (isWordPart(sql.charAt(position)) || (first != '$' && sql.charAt(position) == '$'))) {
                position++;
            }
            if (first == '$' && sql.startsWith("$", position)) {
                skipPast(sql.substring(start, position + 1), position + 1);
            }
        }
    }

    private void skipEscapedText() {
        position++;
        while (position < sql.length() && (sql.charAt(position) != '\'' || sql.startsWith("''", position))) {
            position += sql.charAt(position) == '\\' || sql.charAt(position) == '\'' ? 2 : 1;
        }
        position = Math.min(position + 1, sql.length());
    }

    private void skipComment() {
        int depth = 0;
        do {
            int change = sql.startsWith("/*", position) ? 1 : sql.startsWith("*/", position) ? -1 : 0;
            depth += change;
            position += change == 0 ? 1 : 2;
        } while (depth > 0 && position < sql.length());
    }

    private void skipPast(String ending, int from) {
        int found = sql.indexOf(ending, from);
        position = found < 0 ? sql.length() : found + ending.length();
    }

    private static boolean isWordPart(char character) {
        return Character.isLetterOrDigit(character) || character == '_';
    }
}
