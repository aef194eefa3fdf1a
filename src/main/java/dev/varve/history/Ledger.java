package dev.varve.history;

import dev.varve.history.Books.Kind;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A snapshot's run log and undo data. The log has one entry for each run and for each command that wrote. */
final class Ledger {
    /** The format of all of a snapshot's bookkeeping. */
    static final int FORMAT = 1;

    private static final String ENTRY = "run, action, cast(ran_at as varchar), table_rows, open_rows, end_marker,"
            + " digest, markers_known, deletion_flag, undo, id_column, updated_at_column, valid_from_column, valid_to_column, is_deleted_column";

    /** What {@code history undo} can do about an entry. */
    enum Undo {
        /** Nothing. */
        NONE,
        /** Follow the undo data. */
        LISTED,
        /** Follow the undo data, which puts other end markers back. */
        REMARKED,
        /** Remove every row, since there were none before. */
        WHOLE,
        /** It has been undone. */
        DONE
    }

    /** What a set deletion flag meant when an entry was written. */
    enum Flag {
        UNUSED,
        RECORD,
        CLOSED;

        static Flag of(Rules rules) {
            return rules.recordsDeletions() ? RECORD : rules.settings().flagDeleted() ? CLOSED : UNUSED;
        }
    }

    /**
     * @param markersKnown whether every open version had the state's marker, so that no others need be looked for
     * @param names what the table's meta columns were called
     */
    record Entry(
            long run,
            String action,
            String ranAt,
            TableState state,
            boolean markersKnown,
            Flag flag,
            Undo undo,
            Map<MetaColumn, String> names) {}

    /** What an entry says besides the table's state. */
    record Note(String action, Counts counts, long addedRows, boolean markersKnown, Flag flag, Undo undo) {}

    private final Workspace workspace;
    private Books books;
    private @Nullable Entry last;
    private boolean writing;

    private Ledger(Books books) {
        this.workspace = books.workspace();
        this.books = books;
    }

    /** Reads the last entry, or refuses bookkeeping in a newer format. */
    static Ledger open(Books books) {
        Ledger ledger = new Ledger(books);
        if (books.exist()) {
            long format = books.workspace()
                    .first("select max(format) from " + books.sql(Kind.RUNS))
                    .number(0);
            if (format > FORMAT) {
                throw HistoryErrorCode.SNAPSHOT_NEWER_FORMAT.refusal(
                        "The bookkeeping in " + books.name(Kind.RUNS) + " has format " + format
                                + ", and this Varve knows formats up to " + FORMAT + ".",
                        "A newer Varve wrote it. Upgrade Varve.");
            }
            ledger.last = ledger.newest("true").orElse(null);
        }
        return ledger;
    }

    Books books() {
        return books;
    }

    Optional<Entry> last() {
        return Optional.ofNullable(last);
    }

    long nextRun() {
        return last == null ? 1 : last.run() + 1;
    }

    @Nullable
    String lastTime() {
        return last == null ? null : last.ranAt();
    }

    @Nullable
    String lastMarker() {
        return last == null ? null : last.state().marker();
    }

    /** The last run, or backfill, that has not been undone. */
    Optional<Entry> lastRun() {
        return last == null
                ? Optional.empty()
                : newest("action in ('snapshot', 'backfill', 'repair') and undo <> '" + Undo.DONE + "'");
    }

    Optional<Entry> before(Entry entry) {
        return newest("run < " + entry.run());
    }

    private Optional<Entry> newest(String condition) {
        return workspace
                .query("select %s from %s where %s order by run desc limit 1"
                        .formatted(ENTRY, books.sql(Kind.RUNS), condition))
                .stream()
                .findFirst()
                .map(row -> new Entry(
                        row.number(0),
                        row.text(1),
                        row.text(2),
                        new TableState(row.number(3), row.number(4), row.textOrNull(5), row.textOrNull(6)),
                        row.flag(7),
                        Flag.valueOf(row.text(8)),
                        Undo.valueOf(row.text(9)),
                        names(row)));
    }

    private static Map<MetaColumn, String> names(Workspace.Row row) {
        Map<MetaColumn, String> names = new EnumMap<>(MetaColumn.class);
        int index = 10;
        for (MetaColumn role : MetaColumn.values()) {
            String name = row.textOrNull(index++);
            if (name != null) {
                names.put(role, name);
            }
        }
        return names;
    }

    /** Whether the table is as the last entry left it. */
    boolean describes(TableState state) {
        return last != null && last.state().equals(state);
    }

    /** The same, having read the table's state. */
    boolean isCurrent(SnapshotTable table) {
        return last != null && describes(TableState.read(table, lastMarker()));
    }

    /** Whether a table that is {@code unchanged} since the last entry can have no end marker but that entry's. */
    boolean knowsMarkers(boolean unchanged) {
        return unchanged && last != null && last.markersKnown();
    }

    Flag lastFlag() {
        return last == null ? Flag.UNUSED : last.flag();
    }

    /** Creates the tables if need be. Two writers that got past each other's locks conflict here. */
    void openForWriting() {
        if (writing) {
            return;
        }
        writing = true;
        if (books.exist()) {
            workspace.execute(
                    "update %s set format = format where run = %s".formatted(books.sql(Kind.RUNS), nextRun() - 1));
            return;
        }
        books = books.placed();
        workspace.execute("""
                create table %s (
                    format integer not null, run bigint not null, action text not null,
                    ran_at timestamp with time zone not null, new_rows bigint, changed_rows bigint, deleted_rows bigint,
                    added_rows bigint, table_rows bigint, open_rows bigint, end_marker text, digest text,
                    markers_known boolean, deletion_flag text, undo text, id_column text, updated_at_column text,
                    valid_from_column text, valid_to_column text, is_deleted_column text);
                drop table if exists %2$s;
                create table %2$s (run bigint, version_id text, added boolean, old_end text, new_end text, old_flag text)""".formatted(books.sql(Kind.RUNS), books.sql(Kind.UNDO)));
    }

    void append(SnapshotTable table, RunTime time, Note note, TableState state) {
        List<String> values = List.of(
                String.valueOf(FORMAT),
                String.valueOf(nextRun()),
                workspace.literal(note.action()),
                time.instant(),
                Sql.list(
                        note.counts().added(),
                        note.counts().changed(),
                        note.counts().deleted(),
                        note.addedRows()),
                Sql.list(state.rows(), state.openRows()),
                workspace.literal(state.marker()),
                workspace.literal(state.digest()),
                String.valueOf(note.markersKnown()),
                workspace.literal(note.flag().name()),
                workspace.literal(note.undo().name()),
                Sql.list(Arrays.stream(MetaColumn.values())
                        .map(role -> workspace.literal(
                                table.shape().has(role)
                                        ? table.shape().column(role).name()
                                        : null))
                        .toList()));
        workspace.execute("insert into " + books.sql(Kind.RUNS) + " values (" + Sql.list(values) + ")");
    }

    /** Keeps what is needed to take the edits back: the ids of new versions, and the old ends of amended ones. */
    void keepUndoData(String additions, @Nullable String amendments) {
        String select = "select %s, varve__id, true, null, null, null from %s added".formatted(nextRun(), additions);
        if (amendments != null) {
            select += "\nunion all\nselect %s, %s, false, %s from %s"
                    .formatted(
                            nextRun(),
                            Sql.text("varve__id"),
                            Sql.list(Sql.text("varve__end"), Sql.text("varve__new_end"), Sql.text("varve__flag")),
                            amendments);
        }
        workspace.execute("insert into " + books.sql(Kind.UNDO) + "\n" + select);
    }

    /** The undo data of one run. */
    String undoData(long run) {
        return "(select * from " + books.sql(Kind.UNDO) + " where run = " + run + ")";
    }

    void markUndone(long run) {
        workspace.execute("update %1$s set undo = '%3$s' where run = %4$s; delete from %2$s where run = %4$s"
                .formatted(books.sql(Kind.RUNS), books.sql(Kind.UNDO), Undo.DONE, run));
    }

    /**
     * Drops the undo data of all but the newest runs.
     *
     * @return the newest run that was dropped, or 0
     */
    long keepUndoable(long runs) {
        String undoable = "undo not in ('" + Undo.NONE + "', '" + Undo.DONE + "')";
        long newestDropped = workspace
                .first("select max(run) from (select run from %s where %s order by run desc offset %s) old"
                        .formatted(books.sql(Kind.RUNS), undoable, runs))
                .number(0);
        if (newestDropped > 0) {
            workspace.execute(
                    "update %1$s set undo = '%3$s' where run <= %4$s and %5$s; delete from %2$s where run <= %4$s"
                            .formatted(books.sql(Kind.RUNS), books.sql(Kind.UNDO), Undo.NONE, newestDropped, undoable));
        }
        return newestDropped;
    }

    /** Forgets the runs of a table that was dropped. Its quarantine stays, since it may be the only copy. */
    void startOver() {
        if (last != null) {
            workspace.execute("delete from %s; delete from %s; drop table if exists %s"
                    .formatted(books.sql(Kind.RUNS), books.sql(Kind.UNDO), books.sql(Kind.SHELF)));
            last = null;
        }
    }

    Shelf shelf(SnapshotTable table) {
        return new Shelf(table, books.read(Kind.SHELF));
    }

    SideTable quarantine(SnapshotTable table) {
        return new SideTable(table, books.read(Kind.QUARANTINE), List.of());
    }
}
