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
    private static final String UNTIL_RUN = "varve__until_run";
    private static final List<String> COPIED = List.of("varve__gone");

    private final SnapshotTable table;
    private final Writes writes;
    private SideTable side;

    Shelf(SnapshotTable table, StoredTable stored) {
        Dialect dialect = table.workspace().dialect();
        this.table = table;
        this.writes = table.workspace().writes();
        this.side = new SideTable(
                table,
                stored,
                List.of(
                        Shape.column(dialect, "varve__gone", new SqlType.Bool()),
                        Shape.column(dialect, UNTIL_RUN, SideTable.RUN_NUMBER)));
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
        Writes.Match revived = new Writes.Match(
                "select %s, varve__start from %s changes".formatted(table.keys().columns(), changes),
                "varve__until_run is null and listed.varve__start = kept.varve__start and "
                        + table.keys().matchTarget("listed"));
        writes.update(side.stored(), UNTIL_RUN, String.valueOf(run), revived);
    }

    void keepIdle(long run, String changes) {
        side = side.prepared();
        writes.insert(side.stored(), side.insertion(run, "'no effect'", changes, COPIED));
    }

    /** Moves versions here that a late change has left without an effect. */
    void keepSuperseded(long run, String versions) {
        side = side.prepared();
        writes.insert(side.stored(), side.insertion(run, SUPERSEDED, versions, COPIED));
        writes.remove(table, versions);
    }

    /** The versions that a run moved here. */
    String supersededBy(long run) {
        return "(select * from %s shelved where varve__run = %s and varve__reason = %s)"
                .formatted(side.rows(), run, SUPERSEDED);
    }

    /** Makes the shelf what it was before a run. */
    void undo(long run) {
        if (side.stored().exists()) {
            writes.add(table, table.main(), table.shape().payload(), supersededBy(run));
            writes.delete(side.stored(), "varve__run = " + run);
            writes.update(side.stored(), UNTIL_RUN, "null", UNTIL_RUN + " = " + run);
        }
    }

    /** Removes the marked changes of runs that can no longer be undone. */
    void forgetUpTo(long run) {
        writes.delete(side.stored(), UNTIL_RUN + " <= " + run);
    }
}
