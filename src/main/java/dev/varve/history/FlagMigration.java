package dev.varve.history;

import dev.varve.history.Ledger.Flag;

/** Brings the deletion flags of stored versions in line with what the settings now make them mean. */
final class FlagMigration {
    private FlagMigration() {}

    /** Whether {@link #rewrite} has anything to do. */
    static boolean isDue(SnapshotTable table, Flag before) {
        return table.shape().has(MetaColumn.IS_DELETED)
                && (before == Flag.CLOSED) != (Flag.of(table.rules()) == Flag.CLOSED);
    }

    /** A deletion record is open, or ends where the key's return starts, which a version closed by a deletion does not. */
    static void refuseDeletionRecords(SnapshotTable table, Flag before) {
        String records = before == Flag.RECORD ? table.terms().isSet("varve__flag") : table.isDeletionRecord();
        if (table.rules().settings().flagDeleted() && table.workspace().count(table.allVersions(), records) > 0) {
            throw HistoryErrorCode.SNAPSHOT_INVALID_SETTING.refusal(
                    "flag_deleted would take the table's deletion records for real versions.",
                    "Keep hard_deletes: new_record, or remove flag_deleted.");
        }
    }

    /** Flags the versions that no other follows at once, or clears the flags that {@code flag_deleted} set. */
    static void rewrite(SnapshotTable table) {
        Workspace workspace = table.workspace();
        boolean set = table.rules().settings().flagDeleted();
        String select = set
                ? """
                select %s from (
                    select *, lead(varve__start) over (partition by %s order by varve__start, varve__end nulls last) as varve__next
                    from %s versions) ordered
                where not %s and coalesce(varve__next > varve__end, true)""".formatted(Edits.VERSION_COLUMNS, table.keys().columns(), table.allVersions(), table.isOpen())
                : "select %s from %s versions where %s"
                        .formatted(
                                Edits.VERSION_COLUMNS,
                                table.allVersions(),
                                table.terms().isSet("varve__flag"));
        workspace.writes().flag(table, workspace.stage("flagged", select), set);
    }
}
