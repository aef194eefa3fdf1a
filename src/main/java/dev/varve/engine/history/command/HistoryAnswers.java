package dev.varve.engine.history.command;

import dev.varve.engine.history.SnapshotJob;
import dev.varve.engine.run.Workspace;
import dev.varve.format.Plain;
import dev.varve.format.RowFormat;
import dev.varve.history.Finding;
import dev.varve.history.HistoryReader;
import dev.varve.history.Listing;
import dev.varve.history.RunLog;
import dev.varve.history.Survey;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the reading {@code history} commands find out about one snapshot, as plain values for a page. Cells are text as
 * the commands print it, or null.
 *
 * @param limit the most rows of any list; {@code more} in an answer says that there are others
 */
public record HistoryAnswers(Workspace workspace, String snapshot, int limit) {
    private static final int RECENT_RECORDS = 20;
    private static final int DAYS = 366;
    private static final int YEARS_AHEAD = 5;

    /** The key's parts, and the records that changed last. */
    public Map<String, Object> records() {
        return answer(job -> {
            Survey survey = job.history().reader().survey();
            List<?> records = survey.recentRecords(Math.min(limit, RECENT_RECORDS)).stream()
                    .map(each ->
                            Plain.mapOf("key", each.key(), "versions", each.versions(), "at", cell(each.changedAt())))
                    .toList();
            return Plain.mapOf("key", survey.key(), "records", records);
        });
    }

    /** As {@code history show --key}. */
    public Map<String, Object> timeline(List<String> key) {
        return answer(job -> {
            HistoryReader reader = job.history().reader();
            Survey survey = reader.survey();
            Listing listing = reader.versionsOf(key, limit + 1L);
            List<Listing.Entry> entries = listing.entries();
            boolean open = entries.size() <= limit && survey.isOpen(key);
            List<?> versions = IntStream.range(0, Math.min(limit, entries.size()))
                    .mapToObj(
                            index -> version(survey, listing, entries.get(index), open && index == entries.size() - 1))
                    .toList();
            return Plain.mapOf(
                    "key",
                    survey.key(),
                    "columns",
                    survey.payload(),
                    "versions",
                    versions,
                    "more",
                    entries.size() > limit);
        });
    }

    private static Map<String, Object> version(Survey survey, Listing listing, Listing.Entry entry, boolean open) {
        Function<String, @Nullable String> column =
                name -> cell(entry.values().get(listing.columns().indexOf(name)));
        List<?> differences = entry.differences().stream()
                .map(each -> Plain.mapOf("column", each.column(), "before", cell(each.before())))
                .toList();
        return Plain.mapOf(
                "change", entry.change().name().toLowerCase(Locale.ROOT),
                "from", column.apply(survey.startColumn()),
                "to", open ? null : column.apply(survey.endColumn()),
                "values", survey.payload().stream().map(column).toList(),
                "differences", differences,
                "deletedAt", cell(entry.deletedAt()));
    }

    /** As {@code history show --as-of}. Without a time it is the table after its last change. */
    public Map<String, Object> asOf(@Nullable String time) {
        return answer(job -> {
            HistoryReader reader = job.history().reader();
            Survey survey = reader.survey();
            String instant = time != null ? time : lastChange(survey);
            List<String> columns = new ArrayList<>(survey.payload());
            columns.addAll(List.of(survey.startColumn(), survey.endColumn()));
            Listing listing =
                    instant == null ? new Listing(columns, List.of()) : reader.asOf(instant, List.of(), limit + 1L);
            List<?> rows = listing.entries().stream()
                    .limit(limit)
                    .map(entry -> columns.stream()
                            .map(name ->
                                    cell(entry.values().get(listing.columns().indexOf(name))))
                            .toList())
                    .toList();
            return Plain.mapOf(
                    "key",
                    survey.key(),
                    "time",
                    instant,
                    "days",
                    survey.days(DAYS).stream().map(Survey.Day::date).toList(),
                    "columns",
                    columns,
                    "rows",
                    rows,
                    "more",
                    listing.entries().size() > limit);
        });
    }

    private static @Nullable String lastChange(Survey survey) {
        List<Survey.RecentRecord> latest = survey.recentRecords(1);
        return latest.isEmpty() ? null : cell(latest.get(0).changedAt());
    }

    /** As {@code history log}, with the changes of each day. */
    public Map<String, Object> growth() {
        return answer(job -> {
            HistoryReader reader = job.history().reader();
            RunLog log = reader.log();
            List<?> days = reader.survey().days(DAYS).stream()
                    .map(day -> Plain.mapOf(
                            "date",
                            day.date(),
                            "added",
                            day.added(),
                            "changed",
                            day.changed(),
                            "deleted",
                            day.deleted()))
                    .toList();
            List<?> runs = log.entries().stream()
                    .skip(Math.max(0, log.entries().size() - limit))
                    .map(HistoryAnswers::run)
                    .toList();
            return Plain.mapOf(
                    "calendar",
                    reader.survey().hasCalendar(),
                    "days",
                    days,
                    "rowsPerDay",
                    log.rowsPerDay(),
                    "rowsByYear",
                    IntStream.rangeClosed(0, YEARS_AHEAD)
                            .mapToObj(log::rowsAfterYears)
                            .toList(),
                    "runs",
                    runs,
                    "more",
                    log.entries().size() > limit);
        });
    }

    private static Map<String, Object> run(RunLog.Entry entry) {
        return Plain.mapOf(
                "run", entry.run(),
                "action", entry.action() + (entry.undone() ? " (undone)" : ""),
                "at", cell(entry.time().withNano(0)),
                "added", entry.counts().added(),
                "changed", entry.counts().changed(),
                "deleted", entry.counts().deleted(),
                "rows", entry.tableRows());
    }

    /** As {@code history check}. */
    public Map<String, Object> findings() {
        return answer(job -> {
            List<String> warnings = new ArrayList<>();
            List<?> findings = CheckTask.findings(job, warning -> warnings.add(warning.message())).stream()
                    .map(HistoryAnswers::finding)
                    .toList();
            return Plain.mapOf("findings", findings, "warnings", warnings);
        });
    }

    private static Map<String, Object> finding(Finding finding) {
        return Plain.mapOf(
                "kind", finding.kind().name().toLowerCase(Locale.ROOT).replace('_', ' '),
                "explanation", finding.kind().explanation(),
                "keys", finding.keys(),
                "sampleKeys", finding.sampleKeys(),
                "repairable", finding.kind().isRepairable());
    }

    private Map<String, Object> answer(Function<SnapshotJob, Map<String, Object>> question) {
        Snapshots snapshots = new Snapshots(workspace);
        return snapshots.open(snapshots.named(snapshot), question);
    }

    private static @Nullable String cell(@Nullable Object value) {
        return value == null ? null : RowFormat.text(value);
    }
}
