package dev.varve.history;

import dev.varve.history.Ledger.Flag;
import java.util.List;

/** Brings the deletion flags of stored versions in line with what the settings now make them mean. */
final class FlagMigration {
    private FlagMigration() {}

    /** Adds the flag where runs are to keep it. A default fills it in without an update, which DuckDB could not commit. */
    static SnapshotTable addColumn(SnapshotTable table) {
        if (!table.rules().keepsFlag()) {
            return table;
        }
        return table.withTables(addColumn(table, table.main()), addColumn(table, table.archive()));
    }

    private static StoredTable addColumn(SnapshotTable table, StoredTable target) {
        if (!target.exists()
                || target.column(table.shape().column(MetaColumn.IS_DELETED)).isPresent()) {
            return target;
        }
        target.alter(
                List.of(
                        "add column " + target.definition(table.shape().column(MetaColumn.IS_DELETED))
                                + " default 'False'",
                        "alter column " + table.name(MetaColumn.IS_DELETED) + " drop default"),
                List.of());
        return StoredTable.read(table.workspace(), target.name());
    }

    /** Whether {@link #rewrite} has anything to do. */
    static boolean isDue(SnapshotTable table, Flag before) {
        return table.shape().has(MetaColumn.IS_DELETED)
                && (before == Flag.CLOSED) != (Flag.of(table.rules()) == Flag.CLOSED);
    }

    /** A deletion record is open, or ends where the key's return starts, which a version closed by a deletion does not. */
    static void refuseDeletionRecords(SnapshotTable table, Flag before) {
        String records = before == Flag.RECORD ? Sql.isSet("varve__flag") : table.isDeletionRecord();
        if (table.rules().settings().flagDeleted() && table.workspace().count(table.allVersions(), records) > 0) {
            throw HistoryErrorCode.SNAPSHOT_INVALID_SETTING.refusal(
                    "flag_deleted would take the table's deletion records for real versions.",
                    "Keep hard_deletes: new_record, or remove flag_deleted.");
        }
    }

    /** Flags the versions that no other follows at once, or clears the flags that {@code flag_deleted} set. */
    static void rewrite(SnapshotTable table) {
        Workspace workspace = table.workspace();
        String flag = table.name(MetaColumn.IS_DELETED);
        if (!table.rules().settings().flagDeleted()) {
            for (StoredTable target : table.tables()) {
                workspace.execute(
                        "update %s set %2$s = 'False' where %3$s".formatted(target.sql(), flag, Sql.isSet(flag)));
            }
            return;
        }
        String deleted =
                workspace.stage("deleted", """
                select varve__row, varve__archived from (
                    select *, lead(varve__start) over (partition by %s order by varve__start, varve__end) as varve__next
                    from %s versions) ordered
                where not %s and coalesce(varve__next > varve__end, true)""".formatted(table.keys().columns(), table.allVersions(), table.isOpen()));
        for (StoredTable target : table.tables()) {
            workspace.execute(
                    "update %s as version set %s = 'True' where %s in (select varve__row from %s where varve__archived = %s)"
                            .formatted(
                                    target.sql(), flag, table.address("version."), deleted, table.isArchive(target)));
        }
    }
}
