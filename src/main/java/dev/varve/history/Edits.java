package dev.varve.history;

import dev.varve.warehouse.Column;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run would write, staged in the database.
 *
 * @param additions the versions to insert: {@code payload}, the key's parts and each meta column's alias
 * @param amendments the stored versions to update: {@link #AMENDMENT_COLUMNS} and, until {@link #remarking}, the key's
 *     parts; null where there are none
 * @param changedOpen how many of the records that were current the run changes
 * @param deletedOpen how many of them it deletes
 */
record Edits(
        Counts counts,
        List<Column> payload,
        String additions,
        @Nullable String amendments,
        long changedOpen,
        long deletedOpen) {
    /** What {@link Writes} needs to know of a stored version. */
    static final String VERSION_COLUMNS =
            "varve__row, varve__archived, varve__id, varve__start, varve__end, varve__flag";

    static final String AMENDMENT_COLUMNS = "varve__row, varve__archived, varve__id, varve__end, varve__flag,"
            + " varve__new_end, varve__new_flag, varve__verdict";

    /** The flag of a new version, given the condition under which it is set. */
    static String flag(SnapshotTable table, String condition) {
        return table.rules().keepsFlag()
                ? "case when " + condition + " then 'True' else 'False' end"
                : table.terms().text("null");
    }

    /** Also moves the open versions that are not otherwise amended to the configured end marker. */
    Edits remarking(SnapshotTable table, OpenVersions open) {
        if (open.mismarked() == 0) {
            return this;
        }
        String select = """
                select varve__row, varve__archived, varve__id, varve__end, varve__flag, %1$s as varve__new_end,
                    %2$s as varve__new_flag, %3$s as varve__verdict
                from %4$s version
                where varve__end is distinct from %1$s""".formatted(
                        table.openEnd(), table.terms().text("varve__flag"), Verdict.REMARKED.code(), open.rows(table));
        if (amendments != null) {
            select += """
                     and not exists (
                        select 1 from %2$s amended where amended.varve__row = version.varve__row and not amended.varve__archived)
                    union all select %1$s from %2$s amended""".formatted(AMENDMENT_COLUMNS, amendments);
        }
        return new Edits(
                counts, payload, additions, table.workspace().stage("amendments", select), changedOpen, deletedOpen);
    }

    /** Closes before it opens, so that a unique index on the open versions holds. */
    void write(SnapshotTable table, Writes writes) {
        if (amendments != null) {
            writes.amend(table, amendments);
        }
        writes.add(table, table.main(), payload, additions);
    }
}
