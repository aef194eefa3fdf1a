package dev.varve.history;

import java.time.OffsetDateTime;
import java.util.List;

/**
 * A snapshot's past runs, oldest first, and how fast its history grows.
 *
 * @param rows how many versions the table and its archive hold
 */
public record RunLog(List<Entry> entries, long rows, double rowsPerDay) {
    private static final double DAYS_IN_YEAR = 365;

    /** @param action {@code snapshot}, {@code empty} for a run that read no rows, or the command that wrote */
    public record Entry(
            long run,
            String action,
            OffsetDateTime time,
            Counts counts,
            long addedRows,
            long tableRows,
            boolean undoable,
            boolean undone) {}

    public long rowsAfterYears(int years) {
        return rows + Math.round(rowsPerDay * DAYS_IN_YEAR * years);
    }
}
