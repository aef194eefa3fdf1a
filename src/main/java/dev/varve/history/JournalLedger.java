package dev.varve.history;

import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.RelationName;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run log without transactions. An entry is written first, with its work's {@link Journal} in one more column, and
 * counts once that is null. The log is read whole, since each query costs more than its rows.
 */
final class JournalLedger extends Ledger {
    private static final Set<String> RUNS = Set.of("snapshot", "backfill", "repair");

    private final JournalWorkspace workspace;
    private final WorkTables workTables;
    private final List<Entry> entries = new ArrayList<>();
    private Books books;
    private long newestRun;
    private @Nullable Unfinished unfinished;
    private @Nullable Leftover leftover;

    /** The table's version as this writer knows it. It is null for a reader. */
    private @Nullable String version;

    private boolean startsOver;
    private boolean hasClaimed;
    private Draft draft = new Draft();

    private record Unfinished(Entry entry, String journal) {}

    /** What is to be committed besides the {@link Writes}. */
    private static final class Draft {
        @Nullable
        Appended entry;

        boolean keepsUndoData;
        long undone;
        long newestDropped;
    }

    private record Appended(List<String> values, Undo undo, RunTime time, TableState.Queries state) {}

    JournalLedger(JournalWorkspace workspace, Books books) {
        this.workspace = workspace;
        this.books = books;
        this.workTables = new WorkTables(workspace, this);
        if (books.exist()) {
            read();
        }
    }

    private void read() {
        entries.clear();
        unfinished = null;
        for (Workspace.Row row : workspace.query("select %s, format, journal from %s order by run desc"
                .formatted(entryColumns(workspace.terms()), books.sql(Books.Kind.RUNS)))) {
            int width = row.values().size();
            refuseNewerFormat(books, row.number(width - 2));
            Entry entry = entry(row);
            newestRun = Math.max(newestRun, entry.run());
            if (row.textOrNull(width - 1) != null) {
                unfinished = new Unfinished(entry, row.text(width - 1));
                leftover = new Leftover(entry.run(), entry.action(), Leftover.Fate.WAITING);
            } else if (!entry.action().equals(Committer.GIVEN_UP)) {
                entries.add(entry);
            }
        }
    }

    @Override
    void settle() {
        Leftover settled = null;
        while (unfinished != null) {
            Entry entry = unfinished.entry();
            Journal journal = Journal.parse(books.name(Books.Kind.RUNS).toString(), unfinished.journal());
            boolean finished = new Committer(books, entry.run(), journal).takeOver();
            settled = new Leftover(
                    entry.run(), entry.action(), finished ? Leftover.Fate.FINISHED : Leftover.Fate.GIVEN_UP);
            workTables.discardUpTo(entry.run());
            read();
        }
        leftover = settled;
        version = currentVersion();
        if (newestRun == 0) {
            newestRun = newestRunIn(Books.Kind.UNDO, Books.Kind.SHELF, Books.Kind.QUARANTINE);
        }
    }

    /** A commit is known by its run's number, so a new log must not reuse one that outlived the old. */
    private long newestRunIn(Books.Kind... kinds) {
        Books placed = books.placed();
        return Stream.of(kinds)
                .filter(kind -> placed.read(kind).exists())
                .mapToLong(kind -> workspace
                        .first("select max(%s) from %s"
                                .formatted(kind == Books.Kind.UNDO ? "run" : "varve__run", placed.sql(kind)))
                        .number(0))
                .max()
                .orElse(0);
    }

    @Override
    Optional<Leftover> leftover() {
        return Optional.ofNullable(leftover);
    }

    /** The old entries go once the new table is known to be this writer's. */
    @Override
    void startOver() {
        startsOver = true;
        entries.clear();
        newestRun = newestRunIn(Books.Kind.QUARANTINE);
        leftover = null;
    }

    boolean isWriter() {
        return version != null || startsOver;
    }

    /** Whether another writer has committed since this one began to plan. */
    boolean wasOvertaken() {
        if (version == null || hasClaimed) {
            return false;
        }
        Books found = books.exist() ? books : Books.find(workspace, books.snapshot());
        return !version.equals(currentVersion())
                || (!startsOver
                        && found.exist()
                        && workspace.count(found.sql(Books.Kind.RUNS), "run > " + newestRun) > 0);
    }

    /** Makes a change of this writer's own that may give the table another version. */
    void altering(Runnable change) {
        if (!currentVersion().equals(version)) {
            throw Journal.conflict(books.snapshot()).toException();
        }
        change.run();
        version = currentVersion();
    }

    private String currentVersion() {
        return workspace.catalog().version(books.snapshot()).orElse("");
    }

    WorkTables workTables() {
        return workTables;
    }

    @Override
    Books books() {
        return books;
    }

    @Override
    long nextRun() {
        return newestRun + 1;
    }

    @Override
    Optional<Entry> last() {
        return entries.stream().findFirst();
    }

    @Override
    Optional<Entry> lastRun() {
        return entries.stream()
                .filter(entry -> RUNS.contains(entry.action()) && entry.undo() != Undo.DONE)
                .findFirst();
    }

    @Override
    Optional<Entry> before(Entry later) {
        return entries.stream().filter(entry -> entry.run() < later.run()).findFirst();
    }

    @Override
    String entries() {
        return "(select * from %s where journal is null and action <> '%s')"
                .formatted(books.sql(Books.Kind.RUNS), Committer.GIVEN_UP);
    }

    @Override
    void openForWriting() {
        if (startsOver) {
            adoptNewTable();
        }
        if (!books.exist()) {
            books = Books.find(workspace, books.snapshot());
        }
        if (!books.exist()) {
            books = books.placed();
            List<String> columns = new ArrayList<>(logColumns(workspace.terms()));
            columns.add("journal " + workspace.terms().textType());
            workspace.create(books.name(Books.Kind.UNDO), undoColumns(workspace.terms()));
            workspace.create(books.name(Books.Kind.RUNS), columns);
        }
    }

    private void adoptNewTable() {
        version = currentVersion();
        if (!workspace
                .query("select 1 from " + workspace.render(books.snapshot()) + " limit 1")
                .isEmpty()) {
            throw Journal.conflict(books.snapshot()).toException();
        }
        try {
            workspace.format();
        } catch (VarveException refusal) {
            // The catalog's defaults show only in the table that it has made, which is still empty.
            if (refusal.code() == StandardErrorCode.NOT_SUPPORTED) {
                workTables.discard(books.snapshot());
                version = null;
            }
            throw refusal;
        }
        if (books.exist()) {
            workspace.execute("delete from " + books.sql(Books.Kind.UNDO));
            workspace.execute(workspace.dialect().discardStatement(books.name(Books.Kind.SHELF)));
            workspace.execute("delete from " + books.sql(Books.Kind.RUNS));
        }
        startsOver = false;
    }

    @Override
    Shelf shelf(SnapshotTable table) {
        return startsOver
                ? new Shelf(table, new StoredTable(workspace, books.placed().name(Books.Kind.SHELF), List.of()))
                : super.shelf(table);
    }

    /** The same rows are handed to the {@link Writes}, whose work table they are read from. */
    @Override
    void keepUndoData(String additions, @Nullable String amendments) {
        draft.keepsUndoData = true;
    }

    @Override
    void markUndone(long run) {
        draft.undone = run;
    }

    @Override
    long keepUndoable(long runs) {
        Stream<Long> appended = Stream.ofNullable(draft.entry)
                .filter(entry -> isUndoable(entry.undo()))
                .map(entry -> nextRun());
        Stream<Long> earlier = entries.stream()
                .filter(entry -> isUndoable(entry.undo()) && entry.run() > draft.newestDropped)
                .map(Entry::run);
        long newest = Stream.concat(appended, earlier).skip(runs).findFirst().orElse(0L);
        draft.newestDropped = Math.max(draft.newestDropped, newest);
        return newest;
    }

    private static boolean isUndoable(Undo undo) {
        return undo != Undo.NONE && undo != Undo.DONE;
    }

    @Override
    void append(SnapshotTable table, RunTime time, Note note, @Nullable String marker, Supplier<TableState> state) {
        List<String> values = values(table, time, note, new TableState(0, 0, marker, null));
        draft.entry = new Appended(values, note.undo(), time, TableState.Queries.of(table, marker));
    }

    @Override
    void checkpoint(SnapshotTable table, RunTime time, Note note) {
        openForWriting();
        keepUndoable(0);
        append(table, time, note, lastMarker());
        commit();
        read();
        version = currentVersion();
        hasClaimed = false;
    }

    @Override
    void commit() {
        Appended entry = Objects.requireNonNull(draft.entry);
        long run = nextRun();
        Journal journal = new Journal(Objects.requireNonNull(version), steps(run), entry.state(), undoColumn());
        draft = new Draft();
        List<String> names = new ArrayList<>(namesOf(logColumns(workspace.terms())));
        List<String> values = new ArrayList<>(entry.values());
        names.add("journal");
        values.add(workspace.literal(journal.toText()));

        Committer committer = new Committer(books, run, journal);
        List<RelationName> tables = workTables.release();
        hasClaimed = true;
        if (!committer.claim(names, values, entry.time().instant())) {
            tables.forEach(workTables::discard);
            throw Journal.conflict(books.snapshot()).toException();
        }
        committer.carryOut(() -> workTables.discardUpTo(run));
    }

    private List<Journal.Step> steps(long run) {
        JournalWrites writes = workspace.takeWrites();
        List<Journal.Step> steps = new ArrayList<>(writes.steps(run));
        String undo = books.sql(Books.Kind.UNDO);
        writes.changedVersions()
                .filter(rows -> draft.keepsUndoData)
                .ifPresent(rows -> steps.add(Journal.Step.insertion(
                        undo,
                        "run",
                        run,
                        namesOf(undoColumns(workspace.terms())),
                        Sql.enclosed(undoRows(VersionChanges.additionsIn(rows), VersionChanges.amendmentsIn(rows))))));
        if (draft.undone > 0 || draft.newestDropped > 0) {
            steps.add(Journal.Step.repeatable(
                    "delete from %s where run = %s or run <= %s".formatted(undo, draft.undone, draft.newestDropped)));
        }
        return steps;
    }

    private String undoColumn() {
        return "case when run = %s or undo = '%2$s' then '%2$s' when run <= %3$s then '%4$s' else undo end"
                .formatted(draft.undone, Undo.DONE, draft.newestDropped, Undo.NONE);
    }

    private static List<String> namesOf(List<String> definitions) {
        return definitions.stream().map(definition -> definition.split(" ")[0]).toList();
    }
}
