package dev.varve.history;

import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** Finds meta columns that a table still has under an earlier name: the one in the run log, or else dbt's default. */
final class MetaRenames {
    private MetaRenames() {}

    static Map<MetaColumn, Column> pending(StoredTable table, Rules rules, Ledger ledger) {
        Dialect dialect = table.workspace().dialect();
        Map<MetaColumn, Column> pending = new EnumMap<>(MetaColumn.class);
        for (MetaColumn role : MetaColumn.values()) {
            if (Sql.referredTo(dialect, table.columns(), rules.name(role)).isEmpty()) {
                Optional.ofNullable(ledger.last()
                                .map(Ledger.Entry::names)
                                .orElse(Map.of())
                                .get(role))
                        .flatMap(name -> Sql.named(dialect, table.columns(), name))
                        .or(() -> isOptional(role, rules)
                                ? Optional.empty()
                                : Sql.referredTo(dialect, table.columns(), role.defaultName()))
                        .ifPresent(column -> pending.put(role, column));
            }
        }
        return pending;
    }

    /** A snapshot that keeps no flag may have a source column with the flag's default name. */
    private static boolean isOptional(MetaColumn role, Rules rules) {
        return role == MetaColumn.IS_DELETED && !rules.keepsFlag();
    }

    /** The table, unless it has to be migrated first. */
    static SnapshotTable upToDate(StoredTable table, Rules rules, Ledger ledger) {
        Map<MetaColumn, Column> pending = pending(table, rules, ledger);
        if (!pending.isEmpty()) {
            throw HistoryErrorCode.SNAPSHOT_WRONG_TABLE.refusal(
                    "The table " + table.name() + " lacks the meta columns "
                            + Sql.list(
                                    pending.keySet().stream().map(rules::name).toList()) + ", which it still calls "
                            + Sql.list(
                                    pending.values().stream().map(Column::name).toList()) + ".",
                    "`varve history migrate` renames them to match snapshot_meta_column_names.");
        }
        return SnapshotTable.of(table, rules);
    }
}
