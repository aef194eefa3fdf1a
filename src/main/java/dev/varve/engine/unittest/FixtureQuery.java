package dev.varve.engine.unittest;

import dev.varve.diagnostic.Suggestions;
import dev.varve.engine.context.NodeContext;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.UnitTest;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Turns the rows of a fixture into a query, with the types of the relation that they stand for. */
final class FixtureQuery {
    private final UnitTest.Fixture fixture;
    private final String subject;
    private final List<Column> columns;
    private final Dialect dialect;

    /** {@code subject} is what messages call the relation whose columns these are. */
    FixtureQuery(UnitTest.Fixture fixture, String subject, List<Column> columns, Dialect dialect) {
        this.fixture = fixture;
        this.subject = subject;
        this.columns = columns;
        this.dialect = dialect;
    }

    /** The columns that any row names, in the order in which they are first named. */
    List<Column> namedColumns() {
        Set<Column> named = new LinkedHashSet<>();
        for (Map<String, Object> row : fixture.rows()) {
            named.addAll(values(row).keySet());
        }
        return List.copyOf(named);
    }

    /** A query for the rows with these columns. What a row leaves out is null. */
    String select(List<Column> selected, NodeContext context) {
        if (fixture.rows().isEmpty()) {
            return selectRow(Map.of(), selected, context) + " limit 0";
        }
        StringJoiner query = new StringJoiner("\nunion all\n");
        for (Map<String, Object> row : fixture.rows()) {
            query.add(selectRow(values(row), selected, context));
        }
        return query.toString();
    }

    private String selectRow(Map<Column, @Nullable Object> row, List<Column> selected, NodeContext context) {
        StringJoiner select = new StringJoiner(", ", "select ", "").setEmptyValue("select 1");
        for (Column column : selected) {
            Object cast = context.callMacro("safe_cast", literal(row.get(column)), column.typeName());
            select.add(Values.str(cast).strip() + " as " + dialect.quote(column.name()));
        }
        return select.toString();
    }

    /** As in dbt, lists and mappings are written as Python prints them, which is how DuckDB spells lists and structs. */
    private String literal(@Nullable Object value) {
        if (value == null) {
            return "null";
        }
        boolean bare = value instanceof Boolean
                || value instanceof List
                || value instanceof Map
                || (value instanceof Number number && Double.isFinite(number.doubleValue()));
        return bare ? Values.str(value) : dialect.literal(Values.str(value));
    }

    private Map<Column, @Nullable Object> values(Map<String, Object> row) {
        Map<Column, @Nullable Object> values = new LinkedHashMap<>();
        row.forEach((name, value) -> values.put(column(name), value));
        return values;
    }

    /** Case matters only where two columns differ in nothing else. */
    private Column column(String name) {
        Column found = null;
        for (Column column : columns) {
            if (column.name().equals(name) || (found == null && column.name().equalsIgnoreCase(name))) {
                found = column;
            }
        }
        if (found == null) {
            List<String> names = columns.stream().map(Column::name).toList();
            throw UnitTestErrorCode.UNIT_TEST_UNKNOWN_COLUMN.error(
                    fixture,
                    "A row has the column '" + name + "', which " + subject + " does not have",
                    Suggestions.hint(name, names, "Its columns are: " + String.join(", ", names) + "."));
        }
        return found;
    }
}
