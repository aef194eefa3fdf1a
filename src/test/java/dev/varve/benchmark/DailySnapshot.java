package dev.varve.benchmark;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.varve.benchmark.Bench.Contender;
import dev.varve.format.WholeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** A snapshot's second run over 2 million keys, of which 3% have changed, 0.1% have gone and 0.1% are new. */
final class DailySnapshot implements Benchmark.Workload {
    private static final String FIRST_DAY = """
            create schema raw;
            create table raw.accounts as
            select id, 'Account ' || id as name, 'user' || id || '@example.com' as email,
                ['free', 'team', 'business'][1 + id % 3] as plan, cast(id % 1000 as decimal(10, 2)) as balance,
                timestamp '2024-01-01' + to_seconds(id % 86400) as updated_at
            from range(2000000) as ids (id)""";
    private static final String SECOND_DAY = """
            update raw.accounts set balance = balance + 1, updated_at = updated_at + interval 1 day where id % 100 < 3;
            insert into raw.accounts
            select * replace (id + 2000000 as id, updated_at + interval 1 day as updated_at)
            from raw.accounts where id % 1000 = 50;
            delete from raw.accounts where id % 1000 = 99""";

    /** A deletion is dated by the clock, so its end is compared only as being later than the source's times. */
    private static final String CHECKSUM = """
            select count(*) || ' rows, checksum ' || sum(hash(t)) from (
                select * replace (if(dbt_valid_to > '2024-02-01', timestamp '2024-02-01', dbt_valid_to) as dbt_valid_to)
                from analytics.account_history) as t""";

    @Override
    public void run(Bench bench, List<String> arguments) throws IOException {
        Path forDbt = prepare(bench, "dbt", "dbt");
        Path forVarve = prepare(bench, "varve", bench.varve());
        bench.compare(
                "snapshot of 2,000,000 keys",
                5,
                new Contender("dbt", () -> secondDay(bench, forDbt, "dbt")),
                new Contender("Varve", () -> secondDay(bench, forVarve, bench.varve())));

        List<String> expected = Bench.sql(database(forDbt), CHECKSUM);
        List<String> found = Bench.sql(database(forVarve), CHECKSUM);
        if (!found.equals(expected)) {
            throw new IllegalStateException("The tables differ.\ndbt:   " + expected + "\nVarve: " + found);
        }
        System.out.println("The tables agree: " + found.get(0) + ".");
    }

    /** Each tool makes its own first run. The database is then kept as every timed run is to find it. */
    private static Path prepare(Bench bench, String name, String tool) throws IOException {
        Path project = bench.newProject(name);
        WholeFile.write(project.resolve("models/sources.yml"), "sources: [{name: raw, tables: [{name: accounts}]}]");
        WholeFile.write(project.resolve("snapshots/accounts.yml"), """
                snapshots:
                  - name: account_history
                    relation: source('raw', 'accounts')
                    config: {unique_key: id, strategy: timestamp, updated_at: updated_at, hard_deletes: invalidate}
                """);
        Bench.sql(database(project), FIRST_DAY);
        bench.time(project, tool, "snapshot");
        Bench.sql(database(project), SECOND_DAY);
        Files.copy(database(project), project.resolve("before"));
        return project;
    }

    private static Usage secondDay(Bench bench, Path project, String tool) {
        try {
            Files.copy(project.resolve("before"), database(project), REPLACE_EXISTING);
            // Otherwise the run's commit would wait for the copy to reach the disk.
            try (FileChannel file = FileChannel.open(database(project), StandardOpenOption.WRITE)) {
                file.force(true);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bench.measure(project, tool, "snapshot");
    }

    private static Path database(Path project) {
        return project.resolve("warehouse.duckdb");
    }
}
