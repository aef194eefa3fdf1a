package dev.varve.benchmark;

import dev.varve.benchmark.Bench.Contender;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Daily runs of a snapshot of {@link Accounts}. Each side has its own database, and every run is its next day. */
final class DailySnapshot {
    private static final String BY_TIME = "strategy: timestamp, updated_at: updated_at";
    private static final String BY_VALUES =
            "strategy: check, check_cols: [name, email, plan, balance], updated_at: updated_at";

    private final Bench bench;
    private final List<Side> tools = new ArrayList<>();
    private final List<Days> contenders = new ArrayList<>();

    private DailySnapshot(Bench bench, String workload, String strategy) {
        this.bench = bench;
        for (Side side : List.of(bench.dbtSide(workload), bench.varveSide(workload))) {
            if (bench.takesPart(side.name())) {
                side.write("models/sources.yml", "sources: [{name: raw, tables: [{name: accounts}]}]")
                        .write("snapshots/accounts.yml", """
                                snapshots:
                                  - name: account_history
                                    relation: source('raw', 'accounts')
                                    config: {unique_key: id, hard_deletes: invalidate, %s}
                                """.formatted(strategy));
                tools.add(side);
                contenders.add(new Days(side.name(), side.database(), () -> side.run("snapshot")));
            }
        }
    }

    static void byTime(Bench bench, List<String> arguments) {
        DailySnapshot daily = new DailySnapshot(bench, "snapshot", BY_TIME);
        daily.makeFirstRuns();
        Database bare = daily.addFloor("snapshot_bare");
        bare.sql(Accounts.firstDay());
        bare.sql(Accounts.firstHistory());
        daily.compare("Snapshot of 2,000,000 keys");
    }

    static void byValues(Bench bench, List<String> arguments) {
        DailySnapshot daily = new DailySnapshot(bench, "check", BY_VALUES);
        daily.makeFirstRuns();
        daily.compare("Snapshot of 2,000,000 keys, check strategy");
    }

    /** The history takes minutes to make, so the argument may name a file in which it is kept for next time. */
    static void longHistory(Bench bench, List<String> arguments) throws IOException {
        DailySnapshot daily = new DailySnapshot(bench, "long", BY_TIME);
        if (!(daily.addFloor("long_bare") instanceof Database.DuckDb)) {
            throw new IllegalArgumentException("long-history runs on DuckDB only.");
        }
        Path original = arguments.isEmpty() ? bench.folder().resolve("five_years.duckdb") : Path.of(arguments.get(0));
        if (!Files.exists(original)) {
            new Database.DuckDb(original).sql(Accounts.fiveYears());
        }
        for (Days days : daily.contenders) {
            Path copy = Files.copy(original, ((Database.DuckDb) days.database).file());
            // Otherwise a run's commit would wait for the copy to reach the disk.
            try (FileChannel file = FileChannel.open(copy, StandardOpenOption.WRITE)) {
                file.force(true);
            }
        }
        daily.compare("Snapshot of 2,000,000 keys with five years of history");
    }

    private void makeFirstRuns() {
        for (Side side : tools) {
            side.database().sql(Accounts.firstDay());
            side.run("snapshot");
        }
    }

    private Database addFloor(String name) {
        Database bare = bench.newDatabase(name);
        List<String> statements = Accounts.bareRun(bare instanceof Database.DuckDb ? "rowid" : "ctid");
        contenders.add(new Days("Bare SQL", bare, () -> Usage.of(() -> bare.sql(statements))));
        return bare;
    }

    private void compare(String title) {
        bench.compare(
                title,
                5,
                contenders.stream()
                        .map(days -> new Contender(days.name, days::next))
                        .toArray(Contender[]::new));
        int last = contenders.stream().mapToInt(days -> days.day).max().orElseThrow();
        List<String> summaries =
                contenders.stream().map(days -> days.summaryAt(last)).toList();
        if (summaries.stream().distinct().count() > 1) {
            throw new IllegalStateException("The tables differ: " + summaries);
        }
        System.out.println("  The tables agree: " + summaries.get(0) + ".");
    }

    /** One contender's database, moving through the days. */
    private static final class Days {
        private final String name;
        private final Database database;
        private final Supplier<Usage> run;
        private int day;

        Days(String name, Database database, Supplier<Usage> run) {
            this.name = name;
            this.database = database;
            this.run = run;
        }

        Usage next() {
            database.sql(Accounts.changes(++day));
            if (database instanceof Database.Postgres) {
                // The server would otherwise do this for the load while the run is timed.
                database.sql(List.of("vacuum analyze", "checkpoint"));
            }
            return run.get();
        }

        String summaryAt(int lastDay) {
            while (day < lastDay) {
                next();
            }
            return database.sql(Accounts.summary(database.checksum())).get(0);
        }
    }
}
