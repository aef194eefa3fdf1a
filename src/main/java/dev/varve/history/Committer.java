package dev.varve.history;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Carries a {@link Journal} out. Its owner and later writers may do so at the same time, and a statement whose
 * connection was lost may still be running, so a commit that fails is looked for before it is sent again.
 */
final class Committer {
    /** The action of an entry whose work was given up. It keeps its number, so that nothing is taken for its work. */
    static final String GIVEN_UP = "given up";

    private static final int MOST_ATTEMPTS = 4;
    private static final long UNKNOWN = -1;

    private final Workspace workspace;
    private final Books books;
    private final long run;
    private final Journal journal;

    private boolean closed;

    Committer(Books books, long run, Journal journal) {
        this.workspace = books.workspace();
        this.books = books;
        this.run = run;
        this.journal = journal;
    }

    /**
     * Takes the run's number with an entry that holds the journal. Of the writers that planned from one state of the
     * log, only one can.
     *
     * @param instant the entry's time as SQL, which tells it from another's
     * @return false if another writer has the number
     */
    boolean claim(List<String> names, List<String> values, String instant) {
        Journal.Step step = Journal.Step.insertion(log(), "run", run, names, "(select " + Sql.list(values) + ")");
        boolean ownCommit = persist(() -> workspace.execute(step.statement()), () -> hasHappened(step));
        return ownCommit || workspace.count(log(), "run = " + run + " and ran_at = " + instant) > 0;
    }

    /**
     * Makes the commits of a journal that this writer has just stored.
     *
     * @param tidy called once the work is finished or given up
     */
    void carryOut(Runnable tidy) {
        try {
            carryOut(journal.steps());
        } finally {
            if (closed) {
                tidy.run();
            }
        }
    }

    /** Makes the commits that another writer has not, and says whether the work was finished or given up. */
    boolean takeOver() {

        List<Journal.Step> steps = journal.steps();
        int next = steps.size();
        try {
            while (next > 0 && !hasHappened(steps.get(next - 1))) {
                next--;
            }
            carryOut(steps.subList(next, steps.size()));
        } catch (VarveException failure) {
            if (!isLost(failure) && !isCancelled(failure) && isOver()) {
                return !wasGivenUp();
            }
            throw failure.code() == WarehouseErrorCode.DATABASE_ERROR ? stuck(failure) : failure;
        }
        return true;
    }

    private void carryOut(List<Journal.Step> steps) {
        for (Journal.Step step : steps) {
            try {
                persist(() -> send(step), () -> hasHappened(step));
            } catch (VarveException failure) {
                // A writer that finished first has dropped the tables that the steps read.
                if (!isLost(failure) && !isCancelled(failure) && isFinished()) {
                    return;
                }
                throw stop(
                        failure,
                        journal.steps().stream()
                                .dropWhile(other -> !other.equals(step))
                                .anyMatch(Journal.Step::decisive));
            }
        }
        close(state(), journal.undo());
    }

    /** With a count that no table has, the next run takes the table for one that something else has written to. */
    private Map<String, Object> state() {
        try {
            TableState state = journal.state().read(workspace);
            return Map.of(
                    "table_rows",
                    state.rows(),
                    "open_rows",
                    hasOtherCommits() ? UNKNOWN : state.openRows(),
                    "digest",
                    workspace.literal(state.digest()));
        } catch (VarveException failure) {
            if (failure.code() != WarehouseErrorCode.DATABASE_ERROR) {
                throw failure;
            }
            // The table's columns may have been changed since the journal was written.
            return Map.of("open_rows", UNKNOWN);
        }
    }

    private void send(Journal.Step step) {
        if (step.decisive() && !isAsPlanned()) {
            throw Journal.conflict(books.snapshot()).toException();
        }
        workspace.execute(step.statement());
    }

    private VarveException stop(VarveException failure, boolean canGiveUp) {
        if (isCancelled(failure) || isLost(failure)) {
            return failure;
        } else if (canGiveUp) {
            close(
                    Map.of("action", workspace.literal(GIVEN_UP), "undo", workspace.literal(Ledger.Undo.NONE.name())),
                    null);
            return Journal.isConflict(failure)
                    ? Journal.conflict(books.snapshot()).toException(failure)
                    : failure;
        }
        return stuck(failure);
    }

    private VarveException stuck(VarveException failure) {
        return Diagnostic.of(
                        HistoryErrorCode.SNAPSHOT_UNFINISHED,
                        "Run " + run + " could not be finished. "
                                + failure.diagnostic().message())
                .withHint(
                        ("Mend the cause and run again. The run log's column journal lists the steps. To do without those that are left, run"
                                        + " `update %s set journal = null, open_rows = %s where run = %s`, and then `varve history check`.")
                                .formatted(log(), UNKNOWN, run))
                .toException(failure);
    }

    /** Every row is written anew, which keeps the log in few files. */
    private void close(Map<String, Object> values, @Nullable String undo) {
        String isOwn = "run = " + run + " and journal is not null";
        List<String> assignments = new ArrayList<>();
        new TreeMap<>(values)
                .forEach((column, value) -> assignments.add(
                        "%1$s = case when %2$s then %3$s else %1$s end".formatted(column, isOwn, value)));
        assignments.add("journal = case when run <> " + run + " then journal end");
        if (undo != null) {
            assignments.add("undo = " + undo);
        }
        persist(() -> workspace.execute("update " + log() + " set " + Sql.list(assignments)), this::isOver);
        closed = true;
    }

    /** Sends a commit until it is known to have happened, and says whether that was seen at first hand. */
    private boolean persist(Runnable commit, BooleanSupplier hasHappened) {
        for (int attempt = 1; ; attempt++) {
            try {
                commit.run();
                return true;
            } catch (VarveException failure) {
                if (isCancelled(failure)) {
                    throw failure;
                }
                if (!workspace.session().isUsable()) {
                    reconnect(failure);
                }
                if (hasHappened.getAsBoolean()) {
                    return false;
                }
                if (attempt == MOST_ATTEMPTS || !(isLost(failure) || Journal.isConflict(failure))) {
                    throw failure;
                }
            }
        }
    }

    private void reconnect(VarveException lost) {
        try {
            workspace.session().reconnect();
        } catch (VarveException unreachable) {
            lost.addSuppressed(unreachable);
            throw Diagnostic.of(
                            WarehouseErrorCode.CONNECTION_LOST,
                            lost.diagnostic().message())
                    .withHint("Nothing is lost. Run again once the server can be reached: that finds out whether run "
                            + run + " was committed, and finishes it.")
                    .toException(lost);
        }
    }

    private boolean hasHappened(Journal.Step step) {
        String evidence = step.evidence();
        return evidence != null
                && !(step.onMainTable() && isAsPlanned())
                && !workspace.query(evidence).isEmpty();
    }

    private boolean isAsPlanned() {
        return workspace
                .catalog()
                .version(books.snapshot())
                .filter(journal.version()::equals)
                .isPresent();
    }

    private boolean hasOtherCommits() {
        return !isAsPlanned()
                && (journal.steps().stream().noneMatch(Journal.Step::onMainTable)
                        || workspace
                                .catalog()
                                .previousVersion(books.snapshot())
                                .filter(journal.version()::equals)
                                .isEmpty());
    }

    private boolean isOver() {
        return workspace.count(log(), "run = " + run + " and journal is not null") == 0;
    }

    private boolean isFinished() {
        return isOver() && !wasGivenUp();
    }

    private boolean wasGivenUp() {
        return workspace.count(log(), "run = " + run + " and action = " + workspace.literal(GIVEN_UP)) > 0;
    }

    private String log() {
        return books.sql(Books.Kind.RUNS);
    }

    private static boolean isLost(VarveException failure) {
        return failure.code() == WarehouseErrorCode.CONNECTION_LOST;
    }

    private static boolean isCancelled(VarveException failure) {
        return failure.code() == StandardErrorCode.CANCELLED;
    }
}
