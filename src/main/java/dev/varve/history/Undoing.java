package dev.varve.history;

import dev.varve.diagnostic.VarveException;
import dev.varve.history.Ledger.Undo;
import dev.varve.history.Plan.Step;
import java.util.List;

/** Plans taking back the last run. The versions that it removes are kept in the quarantine; added columns stay. */
final class Undoing {
    private final SnapshotTable table;
    private final Workspace workspace;
    private final Ledger ledger;
    private final Ledger.Entry entry;

    Undoing(SnapshotTable table, Ledger ledger) {
        this.table = table;
        this.workspace = table.workspace();
        this.ledger = ledger;
        this.entry = ledger.lastRun()
                .orElseThrow(() -> HistoryErrorCode.SNAPSHOT_CANNOT_UNDO.refusal(
                        "There is no run of Varve's left to undo.", "`varve history log` lists the runs."));
        if (!ledger.isCurrent(table)) {
            throw writtenSince();
        }
        if (entry.undo() == Undo.NONE) {
            throw HistoryErrorCode.SNAPSHOT_CANNOT_UNDO.refusal(
                    "Run " + entry.run() + " (" + entry.action() + ") cannot be undone.",
                    "Undo reaches back as many runs as meta.varve.undo_runs says ("
                            + table.rules().settings().undoRuns()
                            + "), and never past a repair or a write by something else.");
        }
    }

    Ledger.Entry entry() {
        return entry;
    }

    private VarveException writtenSince() {
        return HistoryErrorCode.SNAPSHOT_CANNOT_UNDO.refusal(
                "Something else has written to " + table.main().name() + " since run " + entry.run() + ".",
                "Undoing that run could lose the later change, so it is refused.");
    }

    Plan plan() {
        String data = ledger.undoData(entry.run());
        String wasAdded = entry.undo() == Undo.WHOLE
                ? "true"
                : table.terms().text("varve__id") + " in (select version_id from " + data + " listed where added)";
        String added = "(select * from " + table.allVersions() + " versions where " + wasAdded + ")";
        String amended = workspace.stage("amended", amended(data));
        long addedRows = workspace.count(added, "true");
        long amendedRows = workspace.count(amended, "true");
        if (entry.undo() != Undo.WHOLE && addedRows + amendedRows != workspace.count(data, "true")) {
            throw writtenSince();
        }
        Shelf shelf = ledger.shelf(table);
        String run = "run " + entry.run() + " (" + entry.action() + ", " + entry.ranAt() + ")";
        List<Step> steps = List.of(
                new Step("remove the versions added by " + run, addedRows),
                new Step(
                        "restore the versions that it ended or altered",
                        amendedRows + workspace.count(shelf.supersededBy(entry.run()), "true")));
        return new Plan(steps, () -> {
            // An amended version may have been archived since, so it is taken out and put back, not updated.
            if (addedRows > 0) {
                ledger.quarantine(table).prepared().keep(ledger.nextRun(), "'undone'", added);
            }
            workspace
                    .writes()
                    .remove(
                            table,
                            workspace.stage(
                                    "doomed",
                                    "select %1$s from %2$s added union all select varve__row, varve__archived, varve__id, varve__start, varve__stored_end, varve__stored_flag from %3$s"
                                            .formatted(Edits.VERSION_COLUMNS, added, amended)));
            workspace.writes().add(table, table.main(), table.shape().payload(), amended);
            shelf.undo(entry.run());
            ledger.markUndone(entry.run());
        });
    }

    /** The versions that the run amended, as they were before it. */
    private String amended(String data) {
        return """
                select %s, varve__row, varve__archived, varve__id, varve__seen, varve__start, %s as varve__end,
                    coalesce(varve__old_flag, %s) as varve__flag, version.varve__end as varve__stored_end,
                    version.varve__flag as varve__stored_flag
                from %s version
                join (
                    select distinct version_id as varve__listed, old_end as varve__old_end, new_end as varve__new_end,
                        old_flag as varve__old_flag
                    from %s listed where not added) listed
                    on coalesce(%s, '') = coalesce(varve__listed, '') and varve__end is not distinct from %s""".formatted(
                        Sql.list(workspace.quote("", table.shape().payload())),
                        Sql.cast("varve__old_end", table.shape().end()),
                        table.terms().text("varve__flag"),
                        table.allVersions(),
                        data,
                        table.terms().text("varve__id"),
                        Sql.cast("varve__new_end", table.shape().end()));
    }
}
