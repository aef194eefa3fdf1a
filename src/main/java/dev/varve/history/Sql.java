package dev.varve.history;

import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Small pieces of SQL that this package's statements share. */
final class Sql {
    /** Types for which some warehouse has no equality, or one that does not compare the values. */
    private static final Set<String> WITHOUT_EQUALITY =
            Set.of("json", "xml", "jsonpath", "point", "line", "lseg", "box", "path", "polygon", "circle");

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

    static String text(String value) {
        return "cast(" + value + " as varchar)";
    }

    static String countOf(String condition) {
        return "count(case when " + condition + " then 1 end)";
    }

    /** The id that dbt makes of these parts. */
    static String hash(List<String> parts) {
        return parts.stream()
                .map(part -> "coalesce(" + text(part) + ", '')")
                .collect(Collectors.joining(" || '|' || ", "md5(", ")"));
    }

    /** A hash of a row that is equal only for equal values, in any session's time zone. */
    static String digest(Dialect dialect, List<Column> columns) {
        List<String> parts = new ArrayList<>();
        for (Column column : columns) {
            String name = dialect.quote(column.name());
            boolean zoned = column.type() instanceof SqlType.Timestamp time && time.zoned();
            parts.add("coalesce(md5(" + text(zoned ? name + " at time zone 'UTC'" : name) + "), '-')");
        }
        return "md5(" + String.join(" || ", parts) + ")";
    }

    /** The value in a form that {@code is distinct from} accepts. */
    static String comparable(String value, SqlType type) {
        SqlType element = type instanceof SqlType.Array array ? array.element() : type;
        return element instanceof SqlType.Named named && WITHOUT_EQUALITY.contains(named.name()) ? text(value) : value;
    }

    /** Whether a deletion flag is set. A null flag is not. */
    static String isSet(String flag) {
        return "coalesce(" + text(flag) + " in ('True', 'true'), false)";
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
