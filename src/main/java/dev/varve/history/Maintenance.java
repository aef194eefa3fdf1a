package dev.varve.history;

import dev.varve.history.Ledger.Undo;
import dev.varve.history.Plan.Step;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.RelationName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans the commands that change a snapshot's table outside its runs. Each leaves an entry in the run log. */
public final class Maintenance {
    private final StoredTable main;
    private final Workspace workspace;
    private final Rules rules;
    private final Ledger ledger;
    private final boolean writable;

    Maintenance(StoredTable main, Rules rules, Ledger ledger, boolean writable) {
        this.main = main;
        this.workspace = main.workspace();
        this.rules = rules;
        this.ledger = ledger;
        this.writable = writable;
    }

    /** The work of an earlier writer that was found unfinished. */
    public Optional<Leftover> leftover() {
        return ledger.leftover();
    }

    /** Plans, and perhaps applies, one command, and leaves none of its scratch tables. */
    public void tidily(Runnable work) {
        workspace.abandoningOnFailure(() -> {
            work.run();
            workspace.dropStaged();
            return this;
        });
    }

    /** Mends what {@link HistoryReader#check} finds. Earlier runs can then no longer be undone. */
    public Plan repair() {
        SnapshotTable table = table();
        return new Repair(table, ledger).plan().around(work -> record(table, "repair", Undo.NONE, false, work));
    }

    /** Renames meta columns to their configured names. */
    public Plan migrate() {
        Map<MetaColumn, Column> pending = MetaRenames.pending(main, rules, ledger);
        SnapshotTable table = SnapshotTable.of(main, rules.withNames(workspace.dialect(), pending));
        long rows = workspace.count(table.allVersions(), "true");
        List<Step> steps = new ArrayList<>();
        pending.forEach((role, column) ->
                steps.add(new Step("rename the column " + column.name() + " to " + rules.name(role), rows)));
        Runnable rename = () -> {
            rename(table.archive(), pending);
            rename(table.main(), pending);
        };
        return new Plan(steps, () -> record(table, "migrate", Undo.NONE, true, rename));
    }

    /** An archive is known by its id column, so that comes last, and an interrupted migration finds the others. */
    private void rename(StoredTable target, Map<MetaColumn, Column> pending) {
        Map<Column, String> names = new LinkedHashMap<>();
        Stream.of(MetaColumn.values())
                .filter(pending::containsKey)
                .sorted(Comparator.comparing(role -> role == MetaColumn.ID))
                .forEach(role -> target.column(Objects.requireNonNull(pending.get(role)))
                        .ifPresent(stored -> names.put(stored, rules.name(role))));
        if (!names.isEmpty()) {
            workspace.rename(target, names);
        }
    }

    /** Takes back the last run that has not been undone yet. */
    public Plan undo() {
        SnapshotTable table = table();
        Undoing undoing = new Undoing(table, ledger);
        return undoing.plan().around(work -> {
            ledger.openForWriting();
            work.run();
            Ledger.Entry undone = undoing.entry();
            boolean known = undone.undo() != Undo.REMARKED && ledger.knowsMarkers(true);
            String marker = undone.undo() == Undo.REMARKED
                    ? ledger.before(undone).map(entry -> entry.state().marker()).orElse(null)
                    : ledger.lastMarker();
            append(new Ledger.Note("undo", Counts.NONE, 0, known, ledger.lastFlag(), Undo.NONE), marker);
        });
    }

    /**
     * Builds the past from dated extracts.
     *
     * @param asOfColumn the extracts' column that says when each was taken
     */
    public Plan backfill(RelationName extracts, String asOfColumn, RunOptions options) {
        SnapshotTable table = table();
        Undo undo = rules.settings().undoRuns() == 0 ? Undo.NONE : Undo.LISTED;
        return Backfill.plan(table, ledger, StoredTable.read(workspace, extracts), asOfColumn, options)
                .around(work -> record(table, "backfill", undo, true, work));
    }

    /** Moves the versions that were closed before a time to the archive. */
    public Plan archive(String before) {
        SnapshotTable table = table();
        StoredTable archive = table.archive();
        if (!archive.exists() && workspace.catalog().find(archive.name()).isPresent()) {
            throw HistoryErrorCode.SNAPSHOT_WRONG_TABLE.refusal(
                    archive.name() + " exists, and is not this snapshot's archive.", "Rename it, and archive again.");
        }
        String old = Audit.of(table, ledger)
                .where("not varve__archived and " + new Arguments(table).compare("varve__closed", "<", before));
        if (archive.exists()
                && !workspace.canRollBack()
                && workspace.count(old, "varve__row in (select varve__row from " + table.versions(archive) + " moved)")
                        > 0) {
            throw HistoryErrorCode.SNAPSHOT_DAMAGED.refusal(
                    "Some versions are in both " + main.name() + " and its archive.",
                    "`varve history repair` removes the repeats.");
        }
        Runnable move = () -> {
            List<Column> columns = new ArrayList<>(main.columns());
            columns.add(SnapshotTable.archivedAt(workspace.dialect()));
            StoredTable target = archive.holding(columns);
            workspace.writes().add(table, target, table.shape().payload(), old);
            workspace.writes().remove(table, old);
        };
        return Plan.ofRows(
                List.of(new Step("move closed versions to " + archive.name(), workspace.count(old, "true"))),
                () -> record(table, "archive", Undo.NONE, true, move));
    }

    /** Removes a key from the table and from everything that is kept about it. */
    public Plan erase(List<String> key) {
        SnapshotTable table = table();
        return Erasure.plan(table, ledger, new Arguments(table).key(key))
                .around(work -> record(table, "erase", Undo.NONE, true, work));
    }

    /** The archive catches up with columns that dbt added or widened before any row id is taken. */
    private SnapshotTable table() {
        SnapshotTable table = MetaRenames.upToDate(main, rules, ledger);
        return writable ? workspace.writes().reshape(table) : table;
    }

    /** @param keepsUndo whether earlier runs can be undone after this work, if they could before */
    private void record(SnapshotTable table, String action, Undo undo, boolean keepsUndo, Runnable work) {
        boolean continuous = keepsUndo && ledger.isCurrent(table);
        ledger.openForWriting();
        if (!continuous) {
            ledger.keepUndoable(0);
        }
        work.run();
        long added = undo == Undo.NONE ? 0 : workspace.writes().added();
        append(
                new Ledger.Note(action, Counts.NONE, added, ledger.knowsMarkers(continuous), ledger.lastFlag(), undo),
                ledger.lastMarker());
    }

    private void append(Ledger.Note note, @Nullable String marker) {
        SnapshotTable after = SnapshotTable.of(StoredTable.read(workspace, main.name()), rules);
        RunTime time = RunTime.read(workspace, RunTime.WALL_CLOCK, ledger.lastTime());
        ledger.append(after, time, note, marker);
        ledger.commit();
        workspace.dropStaged();
    }
}
