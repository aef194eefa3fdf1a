package dev.varve.history;

import dev.varve.warehouse.Column;
import java.util.List;
import java.util.Objects;

/**
 * The query that a snapshot records, described but not yet read.
 *
 * @param time the type of what dates its rows: {@code updated_at}, or else the clock
 */
record SourceQuery(String sql, List<Column> columns, Column time) {
    static SourceQuery describe(Workspace workspace, String sql, Rules rules, String clock) {
        String time = Objects.requireNonNullElse(rules.strategy().updatedAt(), clock);
        List<Column> described = workspace
                .session()
                .describe("select *, " + Sql.enclosed(time) + " as varve__at from " + Sql.enclosed(sql) + " source");
        List<Column> columns = described.subList(0, described.size() - 1);
        for (MetaColumn role : MetaColumn.values()) {
            if (Sql.referredTo(workspace.dialect(), columns, rules.name(role)).isPresent()) {
                throw HistoryErrorCode.SNAPSHOT_COLUMN_CONFLICT.refusal(
                        "The source has a column " + rules.name(role) + ", which is the name of a meta column.",
                        "Rename it in the query, or choose another name under snapshot_meta_column_names.");
            }
        }
        return new SourceQuery(sql, columns, described.get(columns.size()));
    }

    String allRows() {
        return "select * from " + Sql.enclosed(sql) + " source";
    }
}
