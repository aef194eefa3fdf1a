package dev.varve.history;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.history.Ledger.Flag;
import dev.varve.history.Ledger.Undo;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One run of a snapshot, planned and checked: its changes are staged in the database, and no version has been written.
 * A dry run is the same plan, never applied. All of it happens in the caller's transaction, if any.
 */
public final class Run {
    private final Workspace workspace;
    private final Ledger ledger;
    private final RunOptions options;
    private final boolean writable;
    private final List<Diagnostic> warnings = new ArrayList<>();
    private final RunTime time;
    private SnapshotTable table;
    private OpenVersions open = OpenVersions.NONE;
    private long rowsBefore;

    /** Whether earlier runs can still be undone, which they cannot once anything else has written. */
    private boolean continuous;

    private boolean fromNothing;
    private @Nullable Edits edits;
    private @Nullable Shelf shelf;
    private LongConsumer moves = run -> {};
    private @Nullable Runnable creation;

    private Run(SnapshotTable table, Ledger ledger, RunOptions options, boolean writable) {
        this.workspace = table.workspace();
        this.table = table;
        this.ledger = ledger;
        this.options = options;
        this.writable = writable;
        this.time = RunTime.read(workspace, options.clock(), ledger.lastTime());
    }

    /** @param writable whether the table may be altered, so that the plan can be applied */
    static Run plan(SnapshotTable stored, Ledger ledger, SourceQuery query, RunOptions options, boolean writable) {
        Run run = new Run(stored, ledger, options, writable);
        run.survey();
        run.reshape(query);
        if (options.coverage() != RunOptions.Coverage.NONE) {
            run.planEdits(query, stored.shape());
        }
        return run;
    }

    /** The same run, of a table that does not exist until this has been called as the run is applied. */
    Run after(Runnable create) {
        creation = create;
        return this;
    }

    public Counts counts() {
        return edits == null ? Counts.NONE : edits.counts();
    }

    public List<Diagnostic> warnings() {
        List<Diagnostic> all = new ArrayList<>(warnings);
        ledger.leftover().ifPresent(leftover -> all.add(leftover.warning()));
        return all;
    }

    private void survey() {
        OpenVersions.Survey survey = OpenVersions.survey(table, ledger.lastMarker());
        rowsBefore = survey.rows();
        open = survey.open();
        continuous = ledger.describes(table, rowsBefore, survey.openAsLogged());
        fromNothing = rowsBefore == 0 && !table.archive().exists();
    }

    /** Comes before any row id is taken, since altering a table may change them. */
    private void reshape(SourceQuery query) {
        Shape before = table.shape();
        Shape needed = Reshaping.toHold(workspace, before, query, table.rules());
        if (!needed.equals(before)) {
            table = table.withShape(needed);
        }
        warnings.addAll(SourceChecks.review(table, query));
        if (writable && workspace.canRollBack()) {
            table = workspace.writes().reshape(table);
        }
    }

    /** What cannot be rolled back waits until the run has passed its checks. Until then it is read as a preview is. */
    private void reshapeForGood() {
        if (!workspace.canRollBack()) {
            table = workspace.writes().reshape(table);
        }
    }

    private void planEdits(SourceQuery query, Shape before) {
        migrateFlags();
        if (rowsBefore > open.count() && !ledger.knowsMarkers(continuous)) {
            open = open.withUnknownMarkers(table);
        }
        Source source = Source.read(table, query, time, options.hash());
        Edits planned;
        if (table.rules().readsChangeLog()) {
            planned = splice(source);
        } else if (fromNothing) {
            planned = FirstLoad.plan(source);
        } else {
            boolean absenceDeletes = table.rules().absenceDeletes() && options.coverage() == RunOptions.Coverage.ALL;
            Comparison comparison = Comparison.of(source, open, before.payload(), absenceDeletes);
            planned = new StatePlanner(source, open, comparison, time).plan();
        }
        if (!options.allowMassChange()) {
            warnings.addAll(new Guards(table, planned, open.live()).check());
        }
        edits = planned.remarking(table, open);
    }

    private void migrateFlags() {
        Flag before = ledger.lastFlag();
        if (!fromNothing && FlagMigration.isDue(table, before)) {
            FlagMigration.refuseDeletionRecords(table, before);
            if (writable) {
                reshapeForGood();
                workspace.tidily(() -> {
                    FlagMigration.rewrite(table);
                    ledger.checkpoint(
                            table,
                            time,
                            new Ledger.Note("migrate", Counts.NONE, 0, false, Flag.of(table.rules()), Undo.NONE));
                });
            }
            continuous = false;
        }
    }

    private Edits splice(Source source) {
        if (writable && table.main().exists()) {
            ledger.openForWriting();
        }
        shelf = ledger.shelf(table);
        ChangeLogPlanner.Splice splice = new ChangeLogPlanner(source, open, shelf).plan();
        moves = splice.moves();
        open = open.without(splice.superseded());
        return splice.edits();
    }

    /** Writes the versions, the undo data and the entry in the run log, and gives the SQL of the whole run. */
    public String apply() {
        if (!writable) {
            throw new IllegalStateException("A preview cannot be applied");
        }
        return workspace.abandoningOnFailure(this::commit);
    }

    private String commit() {
        reshapeForGood();
        if (creation != null) {
            creation.run();
            table = table.withTables(StoredTable.read(workspace, table.main().name()), table.archive());
        }
        ledger.openForWriting();
        if (!continuous && ledger.last().isPresent()) {
            ledger.keepUndoable(0);
        }
        if (edits == null) {
            noteColumns();
        } else {
            write(edits);
        }
        ledger.commit();
        workspace.dropStaged();
        return workspace.script();
    }

    /** A run without rows may have added columns, which the log must know of to recognise the table. */
    private void noteColumns() {
        boolean known = ledger.knowsMarkers(continuous);
        Ledger.Note note = new Ledger.Note("empty", Counts.NONE, 0, known, ledger.lastFlag(), Undo.NONE);
        ledger.append(table, time, note, ledger.lastMarker());
    }

    private void write(Edits staged) {
        long kept = table.rules().settings().undoRuns();
        Undo undo =
                kept == 0 ? Undo.NONE : fromNothing ? Undo.WHOLE : open.mismarked() > 0 ? Undo.REMARKED : Undo.LISTED;
        if (undo == Undo.LISTED || undo == Undo.REMARKED) {
            ledger.keepUndoData(staged.additions(), staged.amendments());
        }
        moves.accept(ledger.nextRun());
        staged.write(table, workspace.writes());
        long added = workspace.writes().added();
        Ledger.Note note = new Ledger.Note("snapshot", staged.counts(), added, true, Flag.of(table.rules()), undo);
        ledger.append(table, time, note, table.marker(), () -> stateAfter(staged, added));
        long dropped = ledger.nextRun() > kept ? ledger.keepUndoable(kept) : 0;
        if (shelf != null) {
            shelf.forgetUpTo(kept == 0 ? ledger.nextRun() : dropped);
        }
    }

    /** Worked out where that is simple, which spares a long history one more pass. */
    private TableState stateAfter(Edits staged, long added) {
        if (table.rules().readsChangeLog()) {
            return TableState.read(table, table.marker());
        }
        long closed = staged.amendments() == null
                ? 0
                : workspace.count(staged.amendments(), "not " + Verdict.isOneOf(Verdict.REMARKED));
        return TableState.of(table, rowsBefore + added, open.count() + added - closed, table.marker());
    }
}
