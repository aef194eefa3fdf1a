package dev.varve.history;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.history.Plan.Step;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.List;

/**
 * Plans building the past from dated extracts. It replays the runs that the snapshot would have made, one for each
 * extract, into a scratch table, and keeps of each key what lies before its first stored version.
 */
final class Backfill {
    private final SnapshotTable table;
    private final Workspace workspace;
    private final SnapshotTable scratch;
    private final RunOptions options;
    private final RunTime now;

    private Backfill(SnapshotTable table, Rules replayed, RunOptions options) {
        this.table = table;
        this.workspace = table.workspace();
        this.options = options;
        this.now = RunTime.read(workspace, options.clock(), null);
        List<Column> columns = table.shape().columns();
        StoredTable none = new StoredTable(workspace, table.archive().name(), List.of());
        RelationName name = workspace.scratch("replay", "select " + Sql.list(none.readAs(columns)) + none.from());
        StoredTable replay = new StoredTable(workspace, name, columns);
        this.scratch = new SnapshotTable(
                workspace,
                replayed,
                table.shape(),
                replay,
                none,
                table.marker(),
                workspace.catalog().rowIdColumn(replay.name()).orElse(null));
    }

    static Plan plan(SnapshotTable stored, Ledger ledger, StoredTable extracts, String asOfColumn, RunOptions options) {
        Workspace workspace = stored.workspace();
        Column asOf = asOfColumn(stored, extracts, asOfColumn);
        List<Column> columns = stored.shape().payload().stream()
                .map(column -> extracts.column(column).orElse(column))
                .toList();
        SourceQuery shape = new SourceQuery("", columns, asOf);
        SnapshotTable table = stored.withShape(Reshaping.toHold(workspace, stored.shape(), shape, stored.rules()));
        String copy = datedCopy(table, extracts, columns, asOf);
        Backfill backfill = new Backfill(table, replayed(table, extracts), options);
        long replays = backfill.replayAll(copy, columns);
        return backfill.insertion(ledger, replays);
    }

    /** The extracts with {@code varve__as_of}, their time in the table's type. */
    private static String datedCopy(SnapshotTable table, StoredTable extracts, List<Column> columns, Column asOf) {
        Workspace workspace = table.workspace();
        Column time = table.shape().start();
        String dated = Sql.cast(workspace.quote(asOf), time);
        Workspace.Row counts;
        try {
            counts = workspace.first("select count(*), count(%s), count(%s) from %s"
                    .formatted(workspace.quote(asOf), dated, extracts.sql()));
        } catch (VarveException failure) {
            if (failure.code() != WarehouseErrorCode.DATABASE_ERROR) {
                throw failure;
            }
            throw unreadable(extracts, asOf, time, " " + failure.diagnostic().message())
                    .toException(failure);
        }
        // A cast that fails on Spark gives null.
        if (counts.number(2) < counts.number(1)) {
            throw unreadable(extracts, asOf, time, "").toException();
        }
        if (counts.number(1) < counts.number(0)) {
            throw HistoryErrorCode.SNAPSHOT_NULL_UPDATED_AT.refusal(
                    "The column " + asOf.name() + " is null in some rows of " + extracts.name() + ".",
                    "Every row must say which extract it belongs to.");
        }
        return workspace.stage(
                "extracts",
                "select %s, %s as varve__as_of from %s"
                        .formatted(Sql.list(extracts.readAs(columns)), dated, extracts.sql()));
    }

    private static Diagnostic unreadable(StoredTable extracts, Column asOf, Column time, String cause) {
        return Diagnostic.of(
                        HistoryErrorCode.SNAPSHOT_INVALID_ARGUMENT,
                        "The column " + asOf.name() + " of " + extracts.name() + " cannot be read as " + time.typeName()
                                + "." + cause)
                .withHint("Give --as-of-column the column that says when each extract was taken.");
    }

    private static Column asOfColumn(SnapshotTable table, StoredTable extracts, String name) {
        if (!extracts.exists()) {
            throw HistoryErrorCode.SNAPSHOT_INVALID_ARGUMENT.refusal(
                    "There is no relation " + extracts.name() + ".",
                    "Give --from a model, a seed or a source of the project, or a table as schema.name.");
        }
        List<String> names = extracts.columns().stream().map(Column::name).toList();
        return extracts.columns().stream()
                .filter(column -> Checks.isNamed(table, column, name))
                .findFirst()
                .orElseThrow(() -> HistoryErrorCode.SNAPSHOT_INVALID_ARGUMENT.refusal(
                        extracts.name() + " has no column '" + name + "'.",
                        Suggestions.hint(name, names, "Its columns are " + String.join(", ", names) + ".")));
    }

    /** An extract is a state, never a change log. One without {@code updated_at} is compared by its values. */
    private static Rules replayed(SnapshotTable table, StoredTable extracts) {
        Rules rules = table.rules();
        Dialect dialect = table.workspace().dialect();
        String updatedAt = rules.strategy().updatedAt();
        boolean dated = updatedAt != null
                && Sql.referredTo(dialect, table.shape().payload(), updatedAt)
                        .map(column -> extracts.column(column).isPresent())
                        .orElse(true);
        Strategy strategy = rules.strategy();
        if (!dated) {
            strategy = strategy instanceof Strategy.CheckListed listed
                    ? new Strategy.CheckListed(listed.expressions(), null)
                    : new Strategy.CheckAll(null);
        }
        Settings own = rules.settings();
        DuplicateKeys duplicates =
                dated && own.onDuplicateKey() != DuplicateKeys.FAIL ? DuplicateKeys.LATEST : DuplicateKeys.FAIL;
        Settings settings =
                new Settings(duplicates, own.deletedWhen(), own.ignoredColumns(), null, null, own.flagDeleted(), 0);
        return new Rules(rules.key(), strategy, rules.hardDeletes(), rules.renamed(), rules.endMarker(), settings);
    }

    private long replayAll(String extracts, List<Column> columns) {
        List<Workspace.Row> dates = workspace.query("select " + table.terms().text("varve__as_of") + " as text from "
                + extracts + " group by varve__as_of order by varve__as_of");
        String select = "select " + Sql.list(workspace.quote("", columns)) + " from ";
        String last = null;
        for (Workspace.Row date : dates) {
            last = time(date.text(0));
            try {
                replay(select + extracts + " where varve__as_of = " + last, columns, last);
            } catch (VarveException failure) {
                throw failure.diagnostic()
                        .withMessage("In the extract of " + date.text(0) + ": "
                                + failure.diagnostic().message())
                        .toException(failure);
            }
        }
        if (last != null && scratch.rules().absenceDeletes()) {
            deleteUnknownKeys(last);
        }
        return dates.size();
    }

    /** A key that the stored history does not have was gone by the time that this took over from the extracts. */
    private void deleteUnknownKeys(String lastExtract) {
        String takeover = workspace
                .first("select %s from %s versions where varve__start > %s"
                        .formatted(table.terms().text("min(varve__start)"), table.allVersions(), lastExtract))
                .textOrNull(0);
        List<Column> payload = table.shape().payload();
        replay(
                "select %s from %s version where %s and not %s and %s"
                        .formatted(
                                Sql.list(workspace.quote("", payload)),
                                scratch.versions(),
                                scratch.isOpen(),
                                scratch.isDeletionRecord(),
                                table.keys().among("version", table.allVersions())),
                payload,
                takeover == null ? now.value() : time(takeover));
    }

    private String time(String text) {
        return Sql.cast(workspace.literal(text), table.shape().start());
    }

    private void replay(String select, List<Column> columns, String time) {
        workspace.tidily(() -> {
            RunTime then = now.pretending(time);
            SourceQuery query = new SourceQuery(select, columns, table.shape().start());
            Source source = Source.read(scratch, query, then, options.hash());
            OpenVersions open = OpenVersions.survey(scratch, scratch.marker()).open();
            Comparison comparison = Comparison.of(
                    source, open, table.shape().payload(), scratch.rules().absenceDeletes());
            workspace.writes().replay(scratch, new StatePlanner(source, open, comparison, then).plan());
        });
    }

    private Plan insertion(Ledger ledger, long extracts) {
        Keys keys = table.keys();
        List<Column> payload = table.shape().payload();
        String isCut = "(varve__first is not null and (" + scratch.isOpen() + " or varve__end >= varve__first))";
        String flag = table.rules().settings().flagDeleted()
                ? "case when " + isCut + " then 'False' else varve__flag end"
                : "varve__flag";
        String earlier = workspace.stage("earlier", """
                select %s, varve__id, varve__seen, varve__start,
                    case when %s then %s else varve__end end as varve__end, %s as varve__flag
                from %s version
                left join (select %6$s, min(varve__start) as varve__first from %7$s versions group by %6$s) stored on %8$s
                where varve__first is null or varve__start < varve__first""".formatted(
                        Sql.list(workspace.quote("", payload), keys.names("version.")),
                        isCut,
                        Sql.cast("varve__first", table.shape().end()),
                        flag,
                        scratch.versions(),
                        keys.columns(),
                        table.allVersions(),
                        keys.match("version", "stored")));
        String additions = VersionIds.madeUnique(table, payload, earlier);
        Step step = new Step(
                "add versions from " + Words.count(extracts, "extract") + " in front of the stored history",
                workspace.count(additions, "true"));
        return Plan.ofRows(List.of(step), () -> {
            SnapshotTable reshaped = workspace.writes().reshape(table);
            if (table.rules().settings().undoRuns() > 0) {
                ledger.keepUndoData(additions, null);
            }
            workspace.writes().add(reshaped, reshaped.main(), payload, additions);
        });
    }
}
