package dev.varve.history;

import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Small pieces of SQL that this package's statements share. */
final class Sql {
    private Sql() {}

    /** Joins strings and lists of strings with commas, leaving out empty lists. */
    static String list(Object... items) {
        List<String> flat = new ArrayList<>();
        for (Object item : items) {
            if (item instanceof List<?> several) {
                several.forEach(each -> flat.add(each.toString()));
            } else {
                flat.add(item.toString());
            }
        }
        return String.join(", ", flat);
    }

    static String anyOf(List<String> conditions) {
        return conditions.isEmpty() ? "false" : "(" + String.join(" or ", conditions) + ")";
    }

    /** A user's query or expression in parentheses, on lines of its own because it may end in a comment. */
    static String enclosed(String sql) {
        return "(\n" + sql + "\n)";
    }

    static String cast(String value, Column like) {
        return "cast(" + value + " as " + like.typeName() + ")";
    }

    static String countOf(String condition) {
        return "count(case when " + condition + " then 1 end)";
    }

    /** The column that has exactly this name. */
    static Optional<Column> named(Dialect dialect, List<Column> columns, String name) {
        return withKey(dialect, columns, dialect.identifierKey(name, true));
    }

    /** The column that this SQL refers to, if it is one identifier, quoted or not. */
    static Optional<Column> referredTo(Dialect dialect, List<Column> columns, String sql) {
        String written = sql.strip();
        String inner = written.length() > 2 ? written.substring(1, written.length() - 1) : "";
        boolean quoted = dialect.quote(inner).equals(written);
        return withKey(dialect, columns, dialect.identifierKey(quoted ? inner : written, quoted));
    }

    private static Optional<Column> withKey(Dialect dialect, List<Column> columns, String key) {
        for (Column column : columns) {
            if (dialect.identifierKey(column.name(), true).equals(key)) {
                return Optional.of(column);
            }
        }
        return Optional.empty();
    }
}
