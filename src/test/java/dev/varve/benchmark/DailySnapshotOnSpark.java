package dev.varve.benchmark;

import dev.varve.benchmark.Bench.Contender;
import dev.varve.format.Json;
import dev.varve.format.WholeFile;
import dev.varve.testing.Spark;
import dev.varve.testing.TestDatabase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** Daily runs of a snapshot of {@link Accounts} on Spark, beside the bare {@code merge}, and then its rows beside DuckDB's. */
final class DailySnapshotOnSpark implements Benchmark.Workload {
    private static final String SNAPSHOT = """
            sources: [{name: raw, tables: [{name: accounts}]}]
            snapshots:
              - name: account_history
                relation: source('raw', 'accounts')
                config: {unique_key: id, hard_deletes: invalidate, strategy: timestamp, updated_at: updated_at}
            """;

    /** No checks, no log and no undo data. */
    private static final String BARE_MERGE = """
            merge into bare.account_history stored using (
              select id as wanted, * from raw.accounts
              union all
              select null, source.* from raw.accounts source
              join bare.account_history open on open.id = source.id and open.dbt_valid_to is null
              where source.updated_at > open.dbt_updated_at
            ) source on stored.id = source.wanted and stored.dbt_valid_to is null
            when matched and source.updated_at > stored.dbt_updated_at then update set dbt_valid_to = source.updated_at
            when not matched then insert (id, name, email, plan, balance, updated_at, dbt_scd_id, dbt_updated_at, dbt_valid_from)
              values (source.id, source.name, source.email, source.plan, source.balance, source.updated_at,
                md5(source.id || '|' || source.updated_at), source.updated_at, source.updated_at)
            when not matched by source and stored.dbt_valid_to is null then update set dbt_valid_to = now()""";

    /** A deletion is dated by the clock, so its end is compared only as being later than the source's times. */
    private static final String SUMMARY = """
            select count(*) || ' rows, checksum ' || sum(cast(%s as bigint)) from (
              select substr(md5(concat_ws('|', id, name, email, plan, balance, updated_at, dbt_scd_id, dbt_updated_at, dbt_valid_from,
                case when dbt_valid_to > '2025-01-01' then 'deleted' else cast(dbt_valid_to as string) end)), 1, 8) as hex
              from %s.account_history) versions""";

    private int day;

    @Override
    public void run(Bench bench, List<String> arguments) {
        Spark format = Spark.valueOf((arguments.isEmpty() ? "iceberg" : arguments.get(0)).toUpperCase(Locale.ROOT));
        Path project = bench.newProject("spark_snapshot");
        try (TestDatabase lake = format.newDatabase(project)) {
            Map<String, Object> target = new HashMap<>(lake.settings());
            target.put("schema", "analytics");
            WholeFile.write(
                    project.resolve("profiles.yml"), "app: {target: dev, outputs: {dev: " + Json.text(target) + "}}");
            WholeFile.write(project.resolve("snapshots/accounts.yml"), SNAPSHOT);
            Supplier<Usage> varve =
                    () -> bench.measure(project, "env", "VARVE_JAVA_OPTS=-Xmx256m", bench.varve(), "snapshot");

            load(lake, Accounts.firstDay());
            System.out.printf(
                    Locale.ROOT, "The first run takes %.1f s.%n", varve.get().seconds());
            lake.execute(
                    "create schema bare; create table bare.account_history as select * from analytics.account_history");
            bench.compare(
                    "Snapshot of 2,000,000 keys on " + format.format(),
                    5,
                    new Contender("Varve", () -> {
                        load(lake, Accounts.changes(++day));
                        return varve.get();
                    }),
                    new Contender("Bare MERGE", () -> Usage.of(() -> lake.execute(BARE_MERGE))));

            List<String> summaries = new ArrayList<>(List.of(onDuckDb(bench)));
            for (String schema : List.of("analytics", "bare")) {
                summaries.add(lake.query(SUMMARY.formatted("conv(hex, 16, 10)", schema))
                        .get(0)
                        .get(0)
                        .toString());
            }
            if (summaries.stream().distinct().count() > 1) {
                throw new IllegalStateException("The tables of DuckDB, Spark and the bare MERGE differ: " + summaries);
            }
            System.out.println("  Both tables agree with DuckDB's: " + summaries.get(0) + ".");
        }
    }

    private static void load(TestDatabase lake, List<String> statements) {
        statements.forEach(
                sql -> lake.execute(sql.replaceFirst("generate_series\\((.*), (\\d+)\\)", "range($1, $2 + 1)")));
    }

    private String onDuckDb(Bench bench) {
        Side side = bench.varveSide("spark_snapshot").write("snapshots/accounts.yml", SNAPSHOT);
        for (int past = 0; past <= day; past++) {
            side.database().sql(past == 0 ? Accounts.firstDay() : Accounts.changes(past));
            side.run("snapshot");
        }
        return side.database()
                .sql(SUMMARY.formatted("'0x' || hex", "analytics"))
                .get(0);
    }
}
