package dev.varve.spark;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Cuts SQL into its statements, since Spark takes one at a time. */
final class Script {
    /** As much of a statement's start as tells its kind. */
    private static final int OPENING_LENGTH = 60;

    /**
     * One statement, with the comments around it.
     *
     * @param line where its text starts in the script, from 1
     * @param opening its first words in lower case, with single spaces and no comments
     */
    record Statement(String text, int line, String opening) {}

    private final String sql;
    private final List<Statement> statements = new ArrayList<>();
    private final StringBuilder opening = new StringBuilder();
    private int start;
    private int line = 1;

    private Script(String sql) {
        this.sql = sql;
    }

    static List<Statement> split(String sql) {
        return new Script(sql).statements();
    }

    private List<Statement> statements() {
        for (int position = 0; position < sql.length(); ) {
            char character = sql.charAt(position);
            if (character == ';' && !isCompound()) {
                endStatement(position++);
            } else if (sql.startsWith("--", position)) {
                int lineEnd = sql.indexOf('\n', position);
                position = lineEnd < 0 ? sql.length() : lineEnd;
            } else if (sql.startsWith("/*", position)) {
                note(' ');
                position = afterComment(position);
            } else {
                note(character);
                position = character == '\'' || character == '"' || character == '`'
                        ? afterQuoted(position)
                        : position + 1;
            }
        }
        endStatement(sql.length());
        return statements;
    }

    /** A {@code begin … end} block holds statements of its own, and is the whole script. */
    private boolean isCompound() {
        return opening.toString().matches("(?i)begin (?!transaction\\b|work\\b).+");
    }

    private void note(char character) {
        if (opening.length() >= OPENING_LENGTH) {
            return;
        }
        if (!Character.isWhitespace(character)) {
            opening.append(character);
        } else if (!opening.isEmpty() && opening.charAt(opening.length() - 1) != ' ') {
            opening.append(' ');
        }
    }

    private void endStatement(int end) {
        String text = sql.substring(start, end);
        if (!opening.isEmpty()) {
            statements.add(new Statement(text, line, opening.toString().strip().toLowerCase(Locale.ROOT)));
        }
        line += (int) text.chars().filter(character -> character == '\n').count();
        start = end + 1;
        opening.setLength(0);
    }

    private int afterComment(int from) {
        int depth = 0;
        int position = from;
        do {
            int step = sql.startsWith("/*", position) ? 1 : sql.startsWith("*/", position) ? -1 : 0;
            depth += step;
            position += step == 0 ? 1 : 2;
        } while (depth > 0 && position < sql.length());
        if (depth > 0) {
            // Spark must see a comment that is never closed, so that what it swallows is not passed over in silence.
            note('/');
        }
        return position;
    }

    private int afterQuoted(int from) {
        char quote = sql.charAt(from);
        boolean raw = from > 0
                && Character.toLowerCase(sql.charAt(from - 1)) == 'r'
                && (from == 1 || !Character.isJavaIdentifierPart(sql.charAt(from - 2)));
        int position = from + 1;
        while (position < sql.length() && sql.charAt(position) != quote) {
            position += sql.charAt(position) == '\\' && quote != '`' && !raw ? 2 : 1;
        }
        return position + 1;
    }
}
