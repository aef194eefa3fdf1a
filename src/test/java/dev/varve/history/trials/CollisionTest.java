package dev.varve.history.trials;

import static dev.varve.testing.TestDatabase.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.CommandResult;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Four runs of one snapshot at once. All of them see the day's change to the shared keys, and each also sees keys of
 * its own, which show whether it wrote. Even trials are first runs, in a database without the schema.
 */
class CollisionTest {
    private static final int TRIALS = Integer.getInteger("collisions", 2);
    private static final int RUNS = 4;
    private static final long KEYS = 500;
    private static final String SNAPSHOT = """
            {%% snapshot accounts %%}
            {{ config(unique_key='id', strategy='check', check_cols=['day']) }}
            select owner * %1$s + id as id, owner, {{ var('day') }} as day
            from generate_series(1, %1$s) as ids (id), (values (0), ({{ var('run') }})) as owners (owner)
            {%% endsnapshot %%}""".formatted(KEYS);

    private interface Launcher {
        CommandResult run(TestProject project, String command) throws IOException, InterruptedException;
    }

    @TempDir
    Path folder;

    /** DuckDB keeps other processes out of its file, but the threads of one meet inside the database. */
    @ParameterizedTest
    @EnumSource
    void threads(Engine engine) throws Exception {
        collide(engine, TestProject::run);
    }

    @ParameterizedTest
    @EnumSource
    void processes(Engine engine) throws Exception {
        collide(engine, (project, command) -> {
            Process process = project.process(command).start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new CommandResult(command, process.waitFor(), output, "");
        });
    }

    @Test
    void anotherSessionCreatesTheSchemaInTheSameMoment() throws Exception {
        try (TestProject project = new TestProject(Engine.POSTGRES, folder).write("snapshots/accounts.sql", SNAPSHOT);
                Connection other = project.database().connect();
                Statement statement = other.createStatement()) {
            statement.execute("begin; create schema analytics");
            Future<CommandResult> run =
                    CompletableFuture.supplyAsync(() -> project.run("snapshot --vars '{day: 0, run: 1}'"));
            String waiting =
                    "select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
            while (!run.isDone() && project.query(waiting).isEmpty()) {
                Thread.sleep(20);
            }
            statement.execute("commit");

            run.get().succeeds().says("1000 new");
        }
    }

    private void collide(Engine engine, Launcher launcher) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(RUNS);
        try (TestProject project = new TestProject(engine, folder).write("snapshots/accounts.sql", SNAPSHOT)) {
            long refused = 0;
            List<List<Object>> expected = new ArrayList<>();
            for (int trial = 0; trial < TRIALS; trial++) {
                int day = trial % 2;
                if (day == 0) {
                    project.sql(
                            "drop schema if exists analytics cascade; drop schema if exists varve_analytics cascade");
                    expected.clear();
                }
                List<Callable<CommandResult>> runs = new ArrayList<>();
                for (int run = 1; run <= RUNS; run++) {
                    String command =
                            "snapshot --vars '{day: %s, run: %s}' --target-path target/%2$s".formatted(day, run);
                    runs.add(() -> launcher.run(project, command));
                }
                List<Integer> winners = winners(engine, pool.invokeAll(runs));
                refused += RUNS - winners.size();
                expected.add(row(day, 0, KEYS));
                winners.forEach(run -> expected.add(row(day, run, KEYS)));
                assertRecorded(project, expected);
            }
            System.out.println(engine + ": " + TRIALS + " trials, in which " + refused + " runs were refused");
        } finally {
            pool.shutdown();
        }
    }

    /** The runs that succeeded. On PostgreSQL the others wait, so that is all of them. */
    private static List<Integer> winners(Engine engine, List<Future<CommandResult>> runs) throws Exception {
        List<Integer> winners = new ArrayList<>();
        List<CommandResult> results = new ArrayList<>();
        for (Future<CommandResult> run : runs) {
            CommandResult result = run.get();
            results.add(result);
            if (result.status() == 0) {
                winners.add(results.size());
            } else {
                assertThat(result.output()).containsAnyOf("[CONFLICT]", "[DATABASE_LOCKED]");
            }
        }
        assertThat(winners).as("%s", results).hasSizeGreaterThanOrEqualTo(engine == Engine.POSTGRES ? RUNS : 1);
        return winners;
    }

    private static void assertRecorded(TestProject project, List<List<Object>> expected) {
        assertThat(project.query("select day, owner, count(*) from analytics.accounts group by 1, 2 order by 1, 2"))
                .isEqualTo(expected);
        assertThat(project.query("""
                        select count(*) - count(distinct dbt_scd_id),
                            count(*) filter (where dbt_valid_to is distinct from next_from or dbt_valid_to <= dbt_valid_from)
                        from (
                            select *, lead(dbt_valid_from) over (partition by id order by day) as next_from
                            from analytics.accounts) versions""")).containsExactly(row(0, 0));
    }
}
