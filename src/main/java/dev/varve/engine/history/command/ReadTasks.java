package dev.varve.engine.history.command;

import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.format.RowFormat;
import dev.varve.history.HistoryReader;
import dev.varve.history.Listing;
import dev.varve.history.RunLog;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The tasks of {@code history show}, {@code diff} and {@code log}. */
public final class ReadTasks {
    private static final List<String> LOG_COLUMNS =
            List.of("run", "action", "time", "new", "changed", "deleted", "rows_added", "table_rows", "undo");

    private ReadTasks() {}

    public static boolean show(Invocation invocation) {
        Flags flags = invocation.flags();
        List<String> key = flags.list(HistoryFlags.KEY);
        String time = flags.text(HistoryFlags.AS_OF);
        if (key.isEmpty() && time == null) {
            throw HistoryFlags.missing(flags, "--key, --as-of or both");
        }
        Printer printer = new Printer(invocation);
        return Snapshots.withNamed(invocation, (snapshots, job) -> {
            HistoryReader reader = job.history().reader();
            if (time != null) {
                printer.values(reader.asOf(time, key, HistoryFlags.limit(flags)));
                return;
            }
            Listing versions = reader.versionsOf(key, HistoryFlags.limit(flags));
            printer.changes(versions);
            for (Listing.Entry version : versions.entries()) {
                if (version.deletedAt() != null) {
                    printer.remark("The record was deleted at " + RowFormat.text(version.deletedAt()) + ".");
                }
            }
            if (versions.entries().isEmpty()) {
                printer.remark("No version has the key " + String.join(", ", key) + ".");
            }
        });
    }

    public static boolean diff(Invocation invocation) {
        Flags flags = invocation.flags();
        String from = HistoryFlags.required(flags, HistoryFlags.FROM_TIME);
        String to = HistoryFlags.required(flags, HistoryFlags.TO_TIME);
        return Snapshots.withNamed(
                invocation,
                (snapshots, job) -> new Printer(invocation)
                        .changes(job.history().reader().diff(from, to, HistoryFlags.limit(flags))));
    }

    public static boolean log(Invocation invocation) {
        Printer printer = new Printer(invocation);
        return Snapshots.withNamed(invocation, (snapshots, job) -> {
            RunLog log = job.history().reader().log();
            List<List<Object>> rows = new ArrayList<>();
            for (RunLog.Entry entry : log.entries()) {
                rows.add(List.of(
                        entry.run(),
                        entry.action(),
                        entry.time(),
                        entry.counts().added(),
                        entry.counts().changed(),
                        entry.counts().deleted(),
                        entry.addedRows(),
                        entry.tableRows(),
                        entry.undone() ? "undone" : entry.undoable() ? "possible" : ""));
            }
            printer.rows(LOG_COLUMNS, rows);
            printer.remark(String.format(
                    Locale.ROOT,
                    "Rows now: %,d. Growth: about %s rows a day, so %,d in one year and %,d in five years.",
                    log.rows(),
                    String.format(Locale.ROOT, log.rowsPerDay() < 0.95 ? "%.3f" : "%,.1f", log.rowsPerDay()),
                    log.rowsAfterYears(1),
                    log.rowsAfterYears(5)));
        });
    }
}
