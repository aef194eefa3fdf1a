package dev.varve.history;

import dev.varve.history.Books.Kind;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A run log and undo data that change in the same transaction as the snapshot's table. */
final class TransactionLedger extends Ledger {
    private final Workspace workspace;
    private Books books;
    private @Nullable Entry last;
    private boolean writing;

    private TransactionLedger(Books books) {
        this.workspace = books.workspace();
        this.books = books;
    }

    /** Reads the last entry, or refuses bookkeeping in a newer format. */
    static Ledger open(Books books) {
        TransactionLedger ledger = new TransactionLedger(books);
        if (books.exist()) {
            refuseNewerFormat(
                    books,
                    books.workspace()
                            .first("select max(format) from " + books.sql(Kind.RUNS))
                            .number(0));
            ledger.last = ledger.newest("true").orElse(null);
        }
        return ledger;
    }

    @Override
    Books books() {
        return books;
    }

    @Override
    Optional<Entry> last() {
        return Optional.ofNullable(last);
    }

    @Override
    Optional<Entry> lastRun() {
        return last == null
                ? Optional.empty()
                : newest("action in ('snapshot', 'backfill', 'repair') and undo <> '" + Undo.DONE + "'");
    }

    @Override
    Optional<Entry> before(Entry entry) {
        return newest("run < " + entry.run());
    }

    private Optional<Entry> newest(String condition) {
        return workspace
                .query("select %s from %s where %s order by run desc limit 1"
                        .formatted(entryColumns(workspace.terms()), entries(), condition))
                .stream()
                .findFirst()
                .map(Ledger::entry);
    }

    @Override
    String entries() {
        return books.sql(Kind.RUNS);
    }

    /** Two writers that got past each other's locks conflict here. */
    @Override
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
        workspace.create(books.name(Kind.RUNS), logColumns(workspace.terms()));
        workspace.execute("drop table if exists " + books.sql(Kind.UNDO));
        workspace.create(books.name(Kind.UNDO), undoColumns(workspace.terms()));
    }

    @Override
    void append(SnapshotTable table, RunTime time, Note note, @Nullable String marker, Supplier<TableState> state) {
        workspace.execute(
                "insert into " + entries() + " values (" + Sql.list(values(table, time, note, state.get())) + ")");
    }

    @Override
    void commit() {}

    @Override
    void keepUndoData(String additions, @Nullable String amendments) {
        workspace.execute("insert into " + books.sql(Kind.UNDO) + "\n" + undoRows(additions, amendments));
    }

    @Override
    void markUndone(long run) {
        workspace.execute("update %1$s set undo = '%3$s' where run = %4$s; delete from %2$s where run = %4$s"
                .formatted(books.sql(Kind.RUNS), books.sql(Kind.UNDO), Undo.DONE, run));
    }

    @Override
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

    @Override
    void startOver() {
        if (last != null) {
            workspace.execute("delete from %s; delete from %s; drop table if exists %s"
                    .formatted(books.sql(Kind.RUNS), books.sql(Kind.UNDO), books.sql(Kind.SHELF)));
            last = null;
        }
    }
}
