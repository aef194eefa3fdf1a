package dev.varve.history;

import dev.varve.history.Ledger.Undo;
import dev.varve.history.Listing.Change;
import dev.varve.history.Listing.Difference;
import dev.varve.history.Listing.Entry;
import dev.varve.warehouse.Column;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Answers questions about a snapshot's table and its archive. Keys and times are text as a user would type it. */
public final class HistoryReader {
    private static final double SECONDS_IN_DAY = 86_400;

    private final SnapshotTable table;
    private final Workspace workspace;
    private final Ledger ledger;
    private final Arguments arguments;
    private final List<Column> payload;

    HistoryReader(SnapshotTable table, Ledger ledger) {
        this.table = table;
        this.workspace = table.workspace();
        this.ledger = ledger;
        this.arguments = new Arguments(table);
        this.payload = table.shape().payload();
    }

    /** One record's versions in order of time, with the meta columns. */
    public Listing versionsOf(List<String> key, long limit) {
        List<Column> columns = table.shape().columns();
        int width = columns.size();
        String select = """
                select %s, %s, coalesce(lag(varve__closed) over in_time = varve__start, false),
                    case when lead(varve__start) over in_time is distinct from varve__closed then varve__closed end
                from %s versions
                window in_time as (order by varve__start, varve__closed nulls last)
                order by varve__start, varve__closed nulls last limit %s""".formatted(
                        Sql.list(workspace.quote("", columns)),
                        table.isDeletionRecord(),
                        audit().where(arguments.key(key)),
                        Math.min(limit, Integer.MAX_VALUE));
        List<Entry> entries = new ArrayList<>();
        for (Workspace.Row row : workspace.query(select)) {
            List<@Nullable Object> values = row.values().subList(0, width);
            Entry previous = row.flag(width + 1) ? entries.get(entries.size() - 1) : null;
            Object deletedAt = row.values().get(width + 2);
            if (row.flag(width)) {
                entries.add(new Entry(Change.DELETED, values, List.of()));
            } else if (previous == null || previous.change() == Change.DELETED) {
                entries.add(new Entry(Change.ADDED, values, List.of(), deletedAt));
            } else {
                entries.add(new Entry(Change.CHANGED, values, differences(previous.values(), values), deletedAt));
            }
        }
        return new Listing(names(columns), entries);
    }

    /**
     * The versions that were true at a time, in order of key, with the meta columns.
     *
     * @param key empty for every key
     */
    public Listing asOf(String time, List<String> key, long limit) {
        List<Column> columns = table.shape().columns();
        String condition = arguments.trueAt(time) + (key.isEmpty() ? "" : " and " + arguments.key(key));
        String select = "select %s from %s versions order by %s limit %s"
                .formatted(
                        Sql.list(workspace.quote("", columns)),
                        audit().where(condition),
                        table.keys().columns(),
                        Math.min(limit, Integer.MAX_VALUE));
        return new Listing(
                names(columns),
                workspace.query(select).stream()
                        .map(row -> new Entry(Change.ADDED, row.values(), List.of()))
                        .toList());
    }

    /** The records that differ between two times, in order of key: as they were last, if deleted, else as they became. */
    public Listing diff(String from, String to, long limit) {
        Audit audit = audit();
        List<String> differs = new ArrayList<>(List.of("earlier.varve__start is null", "later.varve__start is null"));
        for (Column column : payload) {
            String name = workspace.quote(column);
            differs.add(table.terms().comparable("earlier." + name, column.type()) + " is distinct from "
                    + table.terms().comparable("later." + name, column.type()));
        }
        List<String> order = table.keys().names("").stream()
                .map(part -> "coalesce(later." + part + ", earlier." + part + ")")
                .toList();
        String select = """
                select earlier.varve__start is null, later.varve__start is null, %s
                from %s earlier full join %s later on %s
                where %s order by %s limit %s""".formatted(
                        Sql.list(workspace.quote("earlier.", payload), workspace.quote("later.", payload)),
                        audit.where(arguments.trueAt(from)),
                        audit.where(arguments.trueAt(to)),
                        table.keys().match("earlier", "later"),
                        Sql.anyOf(differs),
                        Sql.list(order),
                        Math.min(limit, Integer.MAX_VALUE));
        return new Listing(
                names(payload),
                workspace.query(select).stream().map(this::change).toList());
    }

    private Entry change(Workspace.Row row) {
        List<@Nullable Object> before = row.values().subList(2, 2 + payload.size());
        List<@Nullable Object> after =
                row.values().subList(2 + payload.size(), row.values().size());
        if (row.flag(0)) {
            return new Entry(Change.ADDED, after, List.of());
        }
        return row.flag(1)
                ? new Entry(Change.DELETED, before, List.of())
                : new Entry(Change.CHANGED, after, differences(before, after));
    }

    private List<Difference> differences(List<@Nullable Object> before, List<@Nullable Object> after) {
        List<Difference> differences = new ArrayList<>();
        for (int index = 0; index < payload.size(); index++) {
            if (!Objects.deepEquals(before.get(index), after.get(index))) {
                differences.add(new Difference(payload.get(index).name(), before.get(index), after.get(index)));
            }
        }
        return differences;
    }

    private static List<String> names(List<Column> columns) {
        return columns.stream().map(Column::name).toList();
    }

    /** The breaches of the promise, and mixed end markers. */
    public List<Finding> check() {
        Audit audit = audit();
        return audit.findings(audit.breaches());
    }

    /** The source rows that changed while {@code updated_at} stood still, which only the timestamp strategy misses. */
    public List<Finding> checkAgainst(Supplier<String> source) {
        if (!(table.rules().strategy() instanceof Strategy.Timestamp strategy)) {
            return List.of();
        }
        Audit audit = audit();
        SourceQuery query = SourceQuery.describe(workspace, source.get(), table.rules(), RunTime.WALL_CLOCK);
        return audit.findings(
                Map.of(Finding.Kind.UNRECORDED_CHANGE, audit.unrecordedChanges(query, strategy.updatedAt())));
    }

    /** The runs that Varve has made. Growth is judged from them once they span a day, and else from the table. */
    public RunLog log() {
        List<RunLog.Entry> entries = new ArrayList<>();
        if (ledger.last().isPresent()) {
            boolean unchanged = ledger.isCurrent(table);
            ZoneId zone = workspace.session().timeZone();
            for (Workspace.Row row : workspace.query(
                    "select run, action, ran_at, new_rows, changed_rows, deleted_rows, added_rows, table_rows, undo from "
                            + ledger.entries() + " entries order by run")) {
                Undo undo = Undo.valueOf(row.text(8));
                entries.add(new RunLog.Entry(
                        row.number(0),
                        row.text(1),
                        instant(row.values().get(2), zone),
                        new Counts(row.number(3), row.number(4), row.number(5)),
                        row.number(6),
                        row.number(7),
                        unchanged && undo != Undo.NONE && undo != Undo.DONE,
                        undo == Undo.DONE));
            }
        }
        return new RunLog(entries, workspace.count(table.allVersions(), "true"), growth(entries));
    }

    /** Spark gives an instant as the session's clock reads it. */
    private static OffsetDateTime instant(@Nullable Object value, ZoneId zone) {
        return value instanceof LocalDateTime reading
                ? reading.atZone(zone).toOffsetDateTime()
                : OffsetDateTime.parse(String.valueOf(value));
    }

    private double growth(List<RunLog.Entry> entries) {
        List<RunLog.Entry> runs = entries.stream()
                .filter(entry -> entry.action().equals("snapshot") && !entry.undone())
                .toList();
        long added = runs.stream().skip(1).mapToLong(RunLog.Entry::addedRows).sum();
        double days = runs.isEmpty()
                ? 0
                : Duration.between(runs.get(0).time(), runs.get(runs.size() - 1).time())
                                .toSeconds()
                        / SECONDS_IN_DAY;
        if (days >= 1 || TimeKind.of(table.shape().end()) == TimeKind.COUNTER) {
            return added / Math.max(1, days);
        }
        // Nearly every version that was closed made way for a new one.
        Workspace.Row closed = workspace.first(
                "select count(*), cast(min(varve__closed) as date), cast(max(varve__closed) as date) from "
                        + audit().where("varve__closed is not null") + " closed");
        return closed.values().get(1) instanceof LocalDate first
                        && closed.values().get(2) instanceof LocalDate last
                ? closed.number(0) / (ChronoUnit.DAYS.between(first, last) + 1.0)
                : 0;
    }

    public Survey survey() {
        return new Survey(table, audit());
    }

    private Audit audit() {
        return Audit.of(table, ledger);
    }

    public Optional<Leftover> leftover() {
        return ledger.leftover();
    }
}
