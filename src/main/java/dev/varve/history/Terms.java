package dev.varve.history;

import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The expressions that this package's statements share, and that each warehouse spells in its own way. */
record Terms(Dialect dialect) {
    private static final SqlType INSTANT = new SqlType.Timestamp(6, true);

    /** Types for which some warehouse has no equality, or one that does not compare the values. */
    private static final Set<String> WITHOUT_EQUALITY =
            Set.of("json", "xml", "jsonpath", "point", "line", "lseg", "box", "path", "polygon", "circle");

    String textType() {
        return dialect.typeName(new SqlType.Text(null, false));
    }

    String instantType() {
        return dialect.typeName(INSTANT);
    }

    String text(String value) {
        return "cast(" + value + " as " + textType() + ")";
    }

    String zoned(String value) {
        return "cast(" + value + " as " + instantType() + ")";
    }

    /** An instant as the time of day in UTC. */
    String inUtc(String instant) {
        return dialect.expressions().time(instant, INSTANT);
    }

    /** The id that dbt makes of these parts. */
    String hash(List<String> parts) {
        return parts.stream()
                .map(part -> "coalesce(" + text(part) + ", '')")
                .collect(Collectors.joining(" || '|' || ", "md5(", ")"));
    }

    /** A hash of a row that is equal only for equal values, in any session's time zone. */
    String digest(List<Column> columns) {
        List<String> parts = new ArrayList<>();
        for (Column column : columns) {
            String name = dialect.quote(column.name());
            boolean zoned = column.type() instanceof SqlType.Timestamp time && time.zoned();
            parts.add("coalesce(md5(" + text(zoned ? inUtc(name) : name) + "), '-')");
        }
        return "md5(" + String.join(" || ", parts) + ")";
    }

    /** The value in a form that {@code is distinct from} accepts. */
    String comparable(String value, SqlType type) {
        SqlType element = type instanceof SqlType.Array array ? array.element() : type;
        return element instanceof SqlType.Named named && WITHOUT_EQUALITY.contains(named.name())
                ? text(value)
                : dialect.equatable(value, type);
    }

    /** Whether a deletion flag is set. A null flag is not. */
    String isSet(String flag) {
        return "coalesce(" + text(flag) + " in ('True', 'true'), false)";
    }
}
