package dev.varve.engine.catalog;

import dev.varve.format.Plain;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One relation of the catalog, gathered from the rows that {@code get_catalog} gives for its columns. */
final class CatalogTable {
    private static final String STATISTIC = "stats:";

    private final Map<String, @Nullable Object> firstRow;
    private final Map<String, Object> columns = new LinkedHashMap<>();

    CatalogTable(Map<String, @Nullable Object> firstRow) {
        this.firstRow = firstRow;
    }

    void addColumn(Map<String, @Nullable Object> row) {
        Object index = row.get("column_index") instanceof Number number
                ? Long.valueOf(number.longValue())
                : Long.valueOf(columns.size() + 1L);
        columns.put(
                String.valueOf(row.get("column_name")),
                Plain.mapOf(
                        "type",
                        row.get("column_type"),
                        "index",
                        index,
                        "name",
                        row.get("column_name"),
                        "comment",
                        row.get("column_comment")));
    }

    /** The entry of catalog.json for a node or source that has this relation. */
    Map<String, Object> entryFor(String uniqueId) {
        Map<String, @Nullable Object> metadata = new LinkedHashMap<>();
        for (String field : List.of("type", "schema", "name", "database", "comment", "owner")) {
            metadata.put(field, firstRow.get("table_" + field));
        }
        return Plain.mapOf("metadata", metadata, "columns", columns, "stats", statistics(), "unique_id", uniqueId);
    }

    /** A project's own {@code get_catalog} can add statistics, in columns such as {@code stats:rows:value}. */
    private Map<String, Object> statistics() {
        Map<String, Object> statistics = new LinkedHashMap<>();
        firstRow.forEach((column, included) -> {
            if (column.startsWith(STATISTIC) && column.endsWith(":include") && Objects.equals(included, true)) {
                String id = column.split(":", -1)[1];
                String prefix = STATISTIC + id + ":";
                statistics.put(
                        id,
                        statistic(
                                id,
                                firstRow.get(prefix + "label"),
                                firstRow.get(prefix + "value"),
                                true,
                                firstRow.get(prefix + "description")));
            }
        });
        statistics.put(
                "has_stats",
                statistic(
                        "has_stats",
                        "Has Stats?",
                        !statistics.isEmpty(),
                        false,
                        "Whether any statistics were read for this relation"));
        return statistics;
    }

    private static Map<String, Object> statistic(
            String id, @Nullable Object label, @Nullable Object value, boolean included, @Nullable Object description) {
        return Plain.mapOf("id", id, "label", label, "value", value, "include", included, "description", description);
    }
}
