package dev.varve.engine.database;

/**
 * A project's rendered {@code query-comment} for one node.
 *
 * @param append whether it follows the statement instead of leading it
 */
public record QueryComment(String text, boolean append) {
    public static final QueryComment NONE = new QueryComment("", false);

    String applyTo(String sql) {
        if (text.isBlank()) {
            return sql;
        }
        // Comments nest in SQL, so either mark in the text would change where this one ends.
        String comment = "/* " + text.strip().replace("*/", "* /").replace("/*", "/ *") + " */";
        if (!append) {
            // On the statement's own first line, so that the line numbers in errors stay right.
            return comment.replace('\n', ' ') + " " + sql;
        }
        String statement = sql.stripTrailing();
        return statement.endsWith(";")
                ? statement.substring(0, statement.length() - 1) + "\n" + comment + ";"
                : statement + "\n" + comment;
    }
}
