package dev.varve.history;

import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.SqlType;
import java.util.List;

/**
 * The changes of a change log that have no version. They are kept because a late change in front of one may give it
 * an effect. A change that gets a version is only marked with {@code varve__until_run} while that can be undone.
 */
final class Shelf {
    private static final String SUPERSEDED = "'superseded'";
    private static final List<String> COPIED = List.of("varve__gone");

    private final SnapshotTable table;
    private SideTable side;

    Shelf(SnapshotTable table, StoredTable stored) {
        Dialect dialect = table.workspace().dialect();
        this.table = table;
        this.side = new SideTable(
                table,
                stored,
                List.of(
                        Shape.column(dialect, "varve__gone", new SqlType.Bool()),
                        Shape.column(dialect, "varve__until_run", SideTable.RUN_NUMBER)));
    }

    SideTable side() {
        return side;
    }

    String changes() {
        return "(select * from " + side.rows() + " shelved where varve__until_run is null)";
    }

    /** Notes that these changes now have versions. */
    void revive(long run, String changes) {
        side = side.prepared();
        table.workspace().execute("""
                update %s as shelved set varve__until_run = %s
                where varve__until_run is null and exists (
                    select 1 from (select %s, varve__start from %s changes) revived
                    where revived.varve__start = shelved.varve__start and %s)""".formatted(
                        side.stored().sql(),
                        run,
                        table.keys().columns(),
                        changes,
                        table.keys().matchTarget("revived")));
    }

    void keepIdle(long run, String changes) {
        side = side.prepared();
        side.add(run, "'no effect'", changes, COPIED);
    }

    /** Moves versions here that a late change has left without an effect. */
    void keepSuperseded(long run, String versions) {
        side = side.prepared();
        side.add(run, SUPERSEDED, versions, COPIED);
        table.delete(versions);
    }

    /** The versions that a run moved here. */
    String supersededBy(long run) {
        return "(select * from %s shelved where varve__run = %s and varve__reason = %s)"
                .formatted(side.rows(), run, SUPERSEDED);
    }

    /** Makes the shelf what it was before a run. */
    void undo(long run) {
        if (side.stored().exists()) {
            table.insert(table.main(), table.shape().payload(), supersededBy(run));
            table.workspace()
                    .execute(
                            "delete from %1$s where varve__run = %2$s; update %1$s set varve__until_run = null where varve__until_run = %2$s"
                                    .formatted(side.stored().sql(), run));
        }
    }

    /** Removes the marked changes of runs that can no longer be undone. */
    void forgetUpTo(long run) {
        table.workspace().execute("delete from " + side.stored().sql() + " where varve__until_run <= " + run);
    }
}
