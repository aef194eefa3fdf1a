package dev.varve.benchmark;

import dev.varve.benchmark.Identities.Site;
import dev.varve.benchmark.Identities.Work;
import dev.varve.testing.Spark;
import dev.varve.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/**
 * The six identity tables and the resolver on Spark and Iceberg, whose rows must equal DuckDB's. The argument is the
 * number of events. The server must be on this machine, since rows pass between the two as Parquet files.
 */
final class IdentitiesOnSpark implements Benchmark.Workload {
    private static final String PREFIX = "analytics_derived.snowplow_identities_";
    private static final String SMALL_HEAP = "-Xmx256m";
    private static final List<String> SIX_TABLES = List.of(
            "new_identities",
            "merge_events",
            "snowplow_id_mapping",
            "id_changes",
            "id_mapping_scd",
            "identifier_mapping");

    /** All but the two that hold the time of the run. */
    private static final String COMPARED = "columns(lambda name: name not in ('changed_at', 'model_tstamp'))";

    private static final Pattern HEAP_AFTER_COLLECTION = Pattern.compile("->(\\d+)M");

    @Override
    public void run(Bench bench, List<String> arguments) throws IOException {
        long events = arguments.isEmpty() ? 1_000_000 : Long.parseLong(arguments.get(0));
        try (Pair pair = Pair.of(bench, "traffic", IdentityEvents.traffic(events))) {
            pair.run(Work.TABLES, "--full-refresh", SIX_TABLES);
            pair.run(Work.RESOLVER, "--full-refresh", List.of("resolved_events"));
            pair.addNextDay();
            pair.run(Work.TABLES, "--no-full-refresh", SIX_TABLES);
            pair.run(Work.RESOLVER, "--no-full-refresh", List.of("resolved_events"));
        }
        try (Pair pair = Pair.of(bench, "strangers", IdentityEvents.strangers(events))) {
            pair.time(Work.RESOLVER, "--full-refresh", "-Xmx1g");
            System.out.printf(
                    Locale.ROOT,
                    "  It made %,d identities.%n",
                    Long.parseLong(String.valueOf(pair.spark
                            .query("select count(*) from " + PREFIX + "resolved_events__identities")
                            .get(0)
                            .get(0))));
        }
    }

    /** The same events on both engines. */
    private record Pair(Site duckDb, TestProject spark) implements AutoCloseable {
        static Pair of(Bench bench, String name, String events) {
            Pair pair = new Pair(
                    Site.of(bench, name, events),
                    new TestProject(Spark.ICEBERG, bench.folder().resolve(name + "_spark")));
            pair.spark
                    .write("packages.yml", "packages: [{package: varve/snowplow_identities}]\n")
                    .sql("create schema atomic; create table atomic.events partitioned by (days(load_tstamp)) as "
                            + pair.exported("events"));
            return pair;
        }

        void addNextDay() {
            duckDb.sql("insert into atomic.events select * from atomic.next_day");
            spark.sql("insert into atomic.events " + exported("next_day"));
        }

        /** Spark's query for the rows of one of DuckDB's tables. */
        private String exported(String table) {
            Path file = duckDb.project().resolve(table + ".parquet");
            duckDb.sql("copy atomic." + table + " to '" + file + "'");
            spark.sql("create temporary view " + table + "_file using parquet options (path '" + file + "')");
            return "select * from " + table + "_file";
        }

        void run(Work work, String refresh, List<String> tables) throws IOException {
            time(work, refresh, SMALL_HEAP);
            duckDb.time(work, refresh);
            tables.forEach(this::compare);
        }

        /** What a collection leaves in the heap is no less than what is in use. */
        void time(Work work, String refresh, String heap) throws IOException {
            Path log = spark.root().resolve("collections.log");
            Usage usage = work.run(duckDb.bench(), spark.root(), heap + " -Xlog:gc:file=" + log, refresh);
            OptionalLong kept = HEAP_AFTER_COLLECTION
                    .matcher(Files.readString(log))
                    .results()
                    .mapToLong(collection -> Long.parseLong(collection.group(1)))
                    .max();
            System.out.printf(
                    Locale.ROOT,
                    "%s, %s on %,d events with %s: %.0f s, %s, %d MiB resident%n",
                    work.title(),
                    refresh,
                    duckDb.count("atomic.events"),
                    heap,
                    usage.seconds(),
                    kept.isPresent()
                            ? "at most " + kept.getAsLong() + " MiB of heap after a collection"
                            : "no collection",
                    usage.peakKibibytes() / 1024);
        }

        private void compare(String table) {
            Path folder = spark.root().resolve("rows");
            spark.sql("insert overwrite directory '" + folder + "' using parquet select * from " + PREFIX + table);
            String ours = "select " + COMPARED + " from " + PREFIX + table;
            String theirs = "select " + COMPARED + " from '" + folder + "/*.parquet'";
            String differing = duckDb.sql(
                            "select count(*) from ((%1$s except all %2$s) union all (%2$s except all %1$s))"
                                    .formatted(ours, theirs))
                    .get(0);
            if (!differing.equals("0")) {
                throw new IllegalStateException(differing + " rows of " + table + " are on one engine only.");
            }
            System.out.printf(Locale.ROOT, "  The %,d rows of %s agree.%n", duckDb.count(PREFIX + table), table);
        }

        @Override
        public void close() {
            spark.close();
        }
    }
}
