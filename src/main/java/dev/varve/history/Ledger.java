package dev.varve.history;

import dev.varve.history.Books.Kind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A snapshot's run log and undo data. The log has one entry for each run and for each command that wrote. */
abstract class Ledger {
    /** The format of all of a snapshot's bookkeeping. */
    static final int FORMAT = 1;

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

    /** The columns of the run log that make an {@link Entry}, in the order that {@link #entry} reads. */
    static String entryColumns(Terms terms) {
        return "run, action, " + terms.text("ran_at") + ", table_rows, open_rows, end_marker, digest, markers_known,"
                + " deletion_flag, undo, id_column, updated_at_column, valid_from_column, valid_to_column, is_deleted_column";
    }

    static Entry entry(Workspace.Row row) {
        return new Entry(
                row.number(0),
                row.text(1),
                row.text(2),
                new TableState(row.number(3), row.number(4), row.textOrNull(5), row.textOrNull(6)),
                row.flag(7),
                Flag.valueOf(row.text(8)),
                Undo.valueOf(row.text(9)),
                names(row));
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

    /** The definitions of the run log's columns, in the order of {@link #values}. */
    static List<String> logColumns(Terms terms) {
        return List.of("""
                format integer not null, run bigint not null, action %1$s not null, ran_at %2$s not null,
                new_rows bigint, changed_rows bigint, deleted_rows bigint, added_rows bigint, table_rows bigint,
                open_rows bigint, end_marker %1$s, digest %1$s, markers_known boolean, deletion_flag %1$s, undo %1$s,
                id_column %1$s, updated_at_column %1$s, valid_from_column %1$s, valid_to_column %1$s,
                is_deleted_column %1$s""".formatted(terms.textType(), terms.instantType()).split(",\\s+"));
    }

    static List<String> undoColumns(Terms terms) {
        return List.of("run bigint, version_id %1$s, added boolean, old_end %1$s, new_end %1$s, old_flag %1$s"
                .formatted(terms.textType())
                .split(", "));
    }

    static void refuseNewerFormat(Books books, long format) {
        if (format > FORMAT) {
            throw HistoryErrorCode.SNAPSHOT_NEWER_FORMAT.refusal(
                    "The bookkeeping in " + books.name(Kind.RUNS) + " has format " + format
                            + ", and this Varve knows formats up to " + FORMAT + ".",
                    "A newer Varve wrote it. Upgrade Varve.");
        }
    }

    /** The next entry of the run log. */
    List<String> values(SnapshotTable table, RunTime time, Note note, TableState state) {
        Workspace workspace = table.workspace();
        List<String> values = new ArrayList<>(List.of(
                String.valueOf(FORMAT), String.valueOf(nextRun()), workspace.literal(note.action()), time.instant()));
        Stream.of(
                        note.counts().added(),
                        note.counts().changed(),
                        note.counts().deleted(),
                        note.addedRows(),
                        state.rows(),
                        state.openRows(),
                        state.marker(),
                        state.digest(),
                        note.markersKnown(),
                        note.flag().name(),
                        note.undo().name())
                .forEach(value -> values.add(workspace.literal(value)));
        for (MetaColumn role : MetaColumn.values()) {
            values.add(workspace.literal(
                    table.shape().has(role) ? table.shape().column(role).name() : null));
        }
        return values;
    }

    /** A query for the next run's undo data: the ids of new versions, and the old ends of amended ones. */
    String undoRows(String additions, @Nullable String amendments) {
        Terms terms = books().workspace().terms();
        String select =
                "select %s as run, varve__id, true as added, %2$s as old_end, %2$s as new_end, %2$s as old_flag from %3$s added"
                        .formatted(nextRun(), terms.text("null"), additions);
        if (amendments != null) {
            select += "\nunion all\nselect %s, %s, false, %s from %s"
                    .formatted(
                            nextRun(),
                            terms.text("varve__id"),
                            Sql.list(terms.text("varve__end"), terms.text("varve__new_end"), terms.text("varve__flag")),
                            amendments);
        }
        return select;
    }

    abstract Books books();

    abstract Optional<Entry> last();

    /** The last run, or backfill, that has not been undone. */
    abstract Optional<Entry> lastRun();

    abstract Optional<Entry> before(Entry entry);

    /** The rows of the run log. */
    abstract String entries();

    /** Whether the table, which has so many rows and so many open under the logged marker, is as the last entry left it. */
    boolean describes(SnapshotTable table, long rows, long openRows) {
        return last().filter(entry -> entry.state().equals(TableState.of(table, rows, openRows, lastMarker())))
                .isPresent();
    }

    /** The same, having counted. */
    boolean isCurrent(SnapshotTable table) {
        return last().filter(entry -> entry.state().equals(TableState.read(table, lastMarker())))
                .isPresent();
    }

    /** Creates the tables if need be. */
    abstract void openForWriting();

    /** Keeps what is needed to take the edits back. */
    abstract void keepUndoData(String additions, @Nullable String amendments);

    /** The undo data of one run. */
    String undoData(long run) {
        return "(select * from " + books().sql(Kind.UNDO) + " where run = " + run + ")";
    }

    abstract void markUndone(long run);

    /**
     * Drops the undo data of all but the newest runs.
     *
     * @return the newest run that was dropped, or 0
     */
    abstract long keepUndoable(long runs);

    /**
     * Adds the entry for the changes that have been handed to {@link Writes}.
     *
     * @param marker the end of open versions from now on
     * @param state gives the table's state, where those changes have already been made
     */
    abstract void append(
            SnapshotTable table, RunTime time, Note note, @Nullable String marker, Supplier<TableState> state);

    void append(SnapshotTable table, RunTime time, Note note, @Nullable String marker) {
        append(table, time, note, marker, () -> TableState.read(table, marker));
    }

    /** Makes the changes and their entry take effect, unless a transaction will. */
    abstract void commit();

    /** Makes the changes so far visible to the rest of the work, as they already are in a transaction. */
    void checkpoint(SnapshotTable table, RunTime time, Note note) {}

    /** Finishes or gives up the work of a writer that stopped between two commits. It comes before any planning. */
    void settle() {}

    /** The work that was found unfinished. A transaction leaves none. */
    Optional<Leftover> leftover() {
        return Optional.empty();
    }

    /** Forgets the runs of a table that was dropped. Its quarantine stays, since it may be the only copy. */
    abstract void startOver();

    long nextRun() {
        return last().map(Entry::run).orElse(0L) + 1;
    }

    @Nullable
    String lastTime() {
        return last().map(Entry::ranAt).orElse(null);
    }

    @Nullable
    String lastMarker() {
        return last().map(entry -> entry.state().marker()).orElse(null);
    }

    /** Whether a table that is {@code unchanged} since the last entry can have no end marker but that entry's. */
    boolean knowsMarkers(boolean unchanged) {
        return unchanged && last().filter(Entry::markersKnown).isPresent();
    }

    Flag lastFlag() {
        return last().map(Entry::flag).orElse(Flag.UNUSED);
    }

    Shelf shelf(SnapshotTable table) {
        return new Shelf(table, books().read(Kind.SHELF));
    }

    SideTable quarantine(SnapshotTable table) {
        return new SideTable(table, books().read(Kind.QUARANTINE), List.of());
    }
}
