package dev.varve.history.trials;

import static dev.varve.testing.TestDatabase.row;
import static java.util.stream.Collectors.joining;

import dev.varve.history.Counts;
import dev.varve.history.History;
import dev.varve.history.HistoryReader;
import dev.varve.history.Inspection;
import dev.varve.history.Maintenance;
import dev.varve.history.Plan;
import dev.varve.history.Run;
import dev.varve.history.RunOptions;
import dev.varve.history.Writer;
import dev.varve.warehouse.QueryResult;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** The real snapshot table that a {@link Model} is compared with, driven below the command line to keep a step cheap. */
final class Subject {
    /** A stored row. {@code end} is as stored, so it tells one end marker from another. */
    record Stored(Version version, String id, LocalDateTime updatedAt, LocalDateTime end) {}

    private final Session session;
    private final RelationName name;
    private boolean archived;

    Subject(Session session) {
        this.session = session;
        this.name = RelationName.of(
                (String) session.query("select current_database()").scalar(), "analytics", "accounts");
    }

    /** Drops the table and all that is kept about it. */
    void drop() {
        String books = "varve_" + name.schema() + "." + name.identifier() + "__varve_";
        session.execute(List.of(
                        table(),
                        table() + "_archive",
                        books + "runs",
                        books + "undo",
                        books + "shelf",
                        books + "quarantine")
                .stream()
                .map(table -> "drop table if exists " + table)
                .collect(joining("; ")));
    }

    Counts run(Config config, List<Row> source, int now) {
        return writing(() -> {
            Run run = history(config)
                    .plan(
                            query(source),
                            options(now),
                            select -> session.execute("create table " + table() + " as " + select));
            run.apply();
            return run.counts();
        });
    }

    /** Adds rows behind Varve's back to a table without a deletion flag. */
    void insert(List<Stored> rows) {
        session.execute(rows.stream()
                .map(row -> "(%s, '%s', '%s', '%s', %s)"
                        .formatted(
                                row.version().row().values(),
                                row.id(),
                                row.updatedAt(),
                                Row.time(row.version().from()),
                                session.dialect().literal(row.end())))
                .collect(joining(", ", "insert into " + table() + " values ", "")));
    }

    Counts preview(Config config, List<Row> source, int now) {
        return rolledBack(
                () -> history(config).preview(query(source), options(now)).counts());
    }

    /** How many findings {@code check} has, and steps {@code repair}. */
    int faults(Config config) {
        return rolledBack(() -> reader(config).check().size())
                + rolledBack(() ->
                        history(config).maintenance(false).repair().steps().size());
    }

    private <T> T rolledBack(Supplier<T> work) {
        session.begin();
        try {
            return work.get();
        } finally {
            session.rollback();
        }
    }

    /** Plans and applies a command, and says whether it had anything to do. */
    boolean maintain(Config config, Function<Maintenance, Plan> command) {
        return writing(() -> {
            Plan plan = command.apply(history(config).maintenance(true));
            if (plan.steps().isEmpty()) {
                session.rollback();
                return false;
            }
            plan.apply();
            return true;
        });
    }

    void archive(Config config, int before) {
        archived |= maintain(config, table -> table.archive(Row.time(before)));
    }

    /** Backfills from extracts, each of whose rows was taken at its own {@code updated_at}. */
    boolean backfill(Config config, List<Row> extracts, int now) {
        session.execute(
                "drop table if exists %1$s.extracts; create table %1$s.extracts as select *, updated_at as taken_at from (%2$s) taken"
                        .formatted(name.schema(), query(extracts)));
        return maintain(config, table -> table.backfill(name.withIdentifier("extracts"), "taken_at", options(now)));
    }

    HistoryReader reader(Config config) {
        return history(config).reader();
    }

    List<Row> asOf(HistoryReader reader, int time) {
        return reader.asOf(Row.time(time), List.of(), Integer.MAX_VALUE).entries().stream()
                .map(entry -> row(entry.values()))
                .toList();
    }

    /** The rows of the table and of its archive. */
    List<Stored> stored(Config config) {
        List<Stored> stored = new ArrayList<>(read(config, table()));
        if (archived) {
            stored.addAll(read(config, table() + "_archive"));
        }
        return stored;
    }

    private List<Stored> read(Config config, String table) {
        QueryResult result = session.query("select * from " + table);
        int flag = result.columnNames().indexOf("dbt_is_deleted");
        List<Stored> stored = new ArrayList<>();
        for (List<Object> values : result.rows()) {
            Function<String, LocalDateTime> time =
                    column -> (LocalDateTime) values.get(result.columnNames().indexOf(column));
            LocalDateTime end = time.apply(config.endColumn());
            boolean flagged = flag >= 0 && "True".equals(values.get(flag));
            int from = hour(time.apply("dbt_valid_from"));
            int seen = flagged && !config.fixed().flagDeleted() ? from : hour(time.apply("dbt_updated_at"));
            Integer to = end == null || end.getYear() > Row.EPOCH.getYear() ? null : hour(end);
            String id = (String) values.get(result.columnNames().indexOf("dbt_scd_id"));
            stored.add(new Stored(
                    new Version(row(values), seen, from, to, flagged), id, time.apply("dbt_updated_at"), end));
        }
        return stored;
    }

    /** From values that begin with the source's columns. */
    static Row row(List<Object> values) {
        return new Row(
                ((Long) values.get(0)).intValue(),
                (String) values.get(2),
                ((Long) values.get(3)).intValue(),
                values.get(4) == null ? null : hour((LocalDateTime) values.get(4)),
                (Boolean) values.get(5));
    }

    private static int hour(LocalDateTime time) {
        return (int) Duration.between(Row.EPOCH, time).toHours();
    }

    private static String query(List<Row> rows) {
        List<Row> listed = rows.isEmpty() ? List.of(new Row(0, null, 0, 0, false)) : rows;
        return """
                select cast(id as int) as id, cast(region as text) as region, cast(plan as text) as plan, note,
                  cast(updated_at as timestamp) as updated_at, gone
                from (values %s) listed (id, region, plan, note, updated_at, gone) where %s""".formatted(
                        listed.stream().map(row -> "(" + row.values() + ")").collect(joining(", ")), !rows.isEmpty());
    }

    private static RunOptions options(int now) {
        return new RunOptions(
                "cast('" + Row.time(now) + "' as timestamp)",
                parts -> parts.stream()
                        .map(part -> "coalesce(cast(" + part + " as varchar), '')")
                        .collect(joining(" || '|' || ", "md5(", ")")),
                RunOptions.Coverage.ALL,
                false);
    }

    private <T> T writing(Supplier<T> work) {
        return session.inTransaction(() -> {
            new Writer(session, name).begin();
            return work.get();
        });
    }

    private History history(Config config) {
        return new History(session, name, config.rules(), Inspection.NONE);
    }

    private String table() {
        return name.schema() + "." + name.identifier();
    }
}
