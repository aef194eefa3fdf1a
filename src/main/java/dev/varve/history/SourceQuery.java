package dev.varve.history;

import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Quoting;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.RelationName;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The query that a snapshot records, described but not yet read.
 *
 * @param time the type of what dates its rows: {@code updated_at}, or else the clock
 */
record SourceQuery(String sql, List<Column> columns, Column time) {
    private static final String NAME = "\"([^\"]+)\"";
    private static final Pattern COLUMNS_OF_RELATION = Pattern.compile(
            "(?i)\\s*select\\s[\\w\\s,*]+?\\sfrom\\s+(?:" + NAME + "\\.)?" + NAME + "\\." + NAME + "\\s*");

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

    /**
     * Rows that are the same each time they are read. A plain table is read where it is, if the warehouse keeps it
     * still for the transaction. Anything else may be costly or volatile, so it is read once, into a copy.
     */
    String steadyRows(Workspace workspace) {
        return workspace.dialect().supports(Ability.CONSISTENT_READS) && readsPlainTable(workspace)
                ? Sql.enclosed(sql)
                : workspace.stage("source", "select * from " + Sql.enclosed(sql) + " source");
    }

    private boolean readsPlainTable(Workspace workspace) {
        Matcher match = COLUMNS_OF_RELATION.matcher(sql);
        return match.matches()
                && workspace
                        .catalog()
                        .find(new RelationName(match.group(1), match.group(2), match.group(3), Quoting.ALL))
                        .filter(relation -> relation.kind() == RelationKind.TABLE)
                        .isPresent();
    }
}
