package dev.varve.engine.run;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SchedulingTest {
    static final String ENDLESS =
            "{{ config(materialized='table') }} select max(a * b * c) as n from generate_series(1, 9999) as x (a), generate_series(1, 9999) as y (b), generate_series(1::bigint, 9999) as z (c)";

    @TempDir
    Path root;

    @Test
    void aModelCanLetItsReadersRunAfterItFails() {
        try (TestProject project = new TestProject(Engine.DUCKDB, root)) {
            project.write("models/rates.sql", "select 1 as n")
                    .write("models/prices.sql", "select * from {{ ref('rates') }}");
            project.run("run -s rates").succeeds();
            project.write("models/rates.sql", "{{ config(on_error='continue') }} select no_such_column");

            project.run("run").exits(1);

            assertThat(project.results()).containsEntry("rates", "error").containsEntry("prices", "success");
        }
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void failFastCancelsWhatRunsBesideTheFailureAndStillRunsTheClosingHook(Engine engine) {
        try (TestProject project = new TestProject(engine, root)) {
            project.write("models/a_endless.sql", ENDLESS)
                    .write("models/b_broken.sql", "select no_such_column")
                    .write("models/c_waiting.sql", "select 1 as id")
                    .write(
                            "dbt_project.yml",
                            "{name: app, profile: app, on-run-end: 'create table analytics.ended as select {{ results | length }} as n'}");
            project.run("run --fail-fast").exits(1).says("PASS=1 WARN=0 ERROR=1 SKIP=2");
            assertThat(project.results())
                    .containsEntry("a_endless", "skipped")
                    .containsEntry("b_broken", "error")
                    .containsEntry("c_waiting", "skipped");
            assertThat(project.query("select n from analytics.ended")).containsExactly(row(3));
        }
    }

    /** SIGINT takes the same path, but a shell makes its background jobs and their children deaf to that one. */
    @ParameterizedTest
    @EnumSource(Engine.class)
    void aSignalCancelsTheQueryKeepsTheOldTableAndLeavesResultsToRetry(Engine engine) throws Exception {
        try (TestProject project = new TestProject(engine, root)) {
            project.write("models/slow.sql", "{{ config(materialized='table') }} select 1 as n")
                    .write("models/after.sql", "select * from {{ ref('slow') }}");
            project.run("run -s slow").succeeds();
            project.write("models/slow.sql", ENDLESS);
            Process process = project.process("run --log-level debug").start();
            try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
                assertThat(output.lines().anyMatch(line -> line.contains("generate_series")))
                        .isTrue();
                process.toHandle().destroy();
                assertThat(output.lines()).anyMatch(line -> line.contains("keyboard interrupt"));
                assertThat(process.waitFor()).isEqualTo(2);
            } finally {
                process.destroyForcibly();
            }
            assertThat(project.results()).isEqualTo(Map.of("slow", "error", "after", "skipped"));
            assertThat(project.query("select n from analytics.slow")).containsExactly(row(1));
            project.write("models/slow.sql", "select 2 as n").run("retry").succeeds();
            assertThat(project.query("select n from analytics.after")).containsExactly(row(2));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "run, on-run-start: ['{{ spin() }}'], skipped",
        "run, on-run-end: ['{{ spin() }}'], success",
        "run --target prod, '', skipped",
        "run-operation spin, '', error"
    })
    void aSignalOutsideAnyNodeStillWritesResults(String command, String hook, String status) throws Exception {
        try (TestProject project = new TestProject(Engine.DUCKDB, root)) {
            String loops = "{% for i in range(99999) %}".repeat(3) + "{% endfor %}".repeat(3);
            project.write("dbt_project.yml", "name: app\nprofile: app\n" + hook)
                    .write("models/one.sql", "select 1 as n")
                    .write(
                            "macros/spin.sql",
                            "{% macro spin() %}{% if execute %}{{ print('busy') }}" + loops
                                    + "{% endif %}{% endmacro %}")
                    .write("macros/schemas.sql", """
                            {% macro create_schema(relation) %}
                              {% if target.name == 'prod' %}{{ spin() }}{% endif %}{{ dbt.create_schema(relation) }}
                            {% endmacro %}""");
            Process process = project.process(command).start();
            try (BufferedReader output = process.inputReader(StandardCharsets.UTF_8)) {
                assertThat(output.lines().anyMatch("busy"::equals)).isTrue();
                process.toHandle().destroy();
                assertThat(process.waitFor()).isEqualTo(2);
            } finally {
                process.destroyForcibly();
            }
            assertThat(project.results().values()).containsExactly(status);
        }
    }

    @Test
    void failFastAlsoEndsATemplateThatIsBusy() {
        try (TestProject project = new TestProject(Engine.DUCKDB, root)) {
            String loop = "{% for i in range(99999 if execute else 0) %}";
            project.write("models/a_busy.sql", loop.repeat(3) + "{% endfor %}".repeat(3) + "select 1")
                    .write("models/b_broken.sql", "select no_such_column");
            project.run("run -x").exits(1);
            assertThat(project.results()).isEqualTo(Map.of("a_busy", "skipped", "b_broken", "error"));
        }
    }

    @Test
    void aClosedPipeStopsTheOutputAndNotTheRun() throws Exception {
        try (TestProject project = new TestProject(Engine.DUCKDB, root)) {
            project.write("models/one.sql", "select 1 as id");
            Process process = project.process("run").redirectErrorStream(false).start();
            process.getInputStream().close();
            assertThat(process.getErrorStream().readAllBytes()).isEmpty();
            assertThat(process.waitFor()).isZero();
            assertThat(project.results()).isEqualTo(Map.of("one", "success"));
        }
    }

    @Test
    void aFailedOpeningHookSkipsLaterHooksAndTheNodesOnlyIfTheProjectAsks() {
        try (TestProject project = new TestProject(Engine.DUCKDB, root)) {
            String settings = "name: app\nprofile: app\non-run-start: [select no_such_column, select 1]\n";
            project.write("models/one.sql", "select 1 as id").write("dbt_project.yml", settings);
            project.run("run").exits(1).says("1 of 2 ERROR hook: app.on-run-start.0", "2 of 2 SKIP hook");
            assertThat(project.results())
                    .isEqualTo(
                            Map.of("app-on-run-start-0", "error", "app-on-run-start-1", "skipped", "one", "success"));
            project.write("dbt_project.yml", settings + "flags: {skip_nodes_if_on_run_start_fails: true}")
                    .run("run")
                    .exits(1);
            assertThat(project.results()).containsEntry("one", "skipped");
        }
    }

    @Test
    void aHookThatRaisesEndsTheCommandAndOnlyAClosingOneLeavesResults() {
        try (TestProject project = new TestProject(Engine.DUCKDB, root)) {
            String guard = ": \"{{ exceptions.raise_compiler_error('not here') if execute }}\"";
            project.write("models/one.sql", "select 1 as id")
                    .write("dbt_project.yml", "name: app\nprofile: app\non-run-start" + guard);
            project.run("run").exits(2).says("not here").neverSays("START sql");
            assertThat(root.resolve("target/run_results.json")).doesNotExist();
            project.write("dbt_project.yml", "name: app\nprofile: app\non-run-end" + guard)
                    .run("run")
                    .exits(2)
                    .says("not here", "Completed with 1 error");
            assertThat(project.results()).isEqualTo(Map.of("one", "success"));
        }
    }

    @Test
    void theClosingHookSeesEachResultAsAnObjectAndAsADictionary() {
        try (TestProject project = new TestProject(Engine.DUCKDB, root)) {
            project.write("models/one.sql", "select {{ 1 + 1 }} as id").write("dbt_project.yml", """
                    name: app
                    profile: app
                    on-run-end: >
                      {% for r in results %}{{ print([r.node.name, r.status, r.node.compiled_code, r.timing[1].name,
                      r.timing[1].started_at.year > 2000, r.to_dict().node.unique_id, database_schemas[0][1]] | join('|')) }}{% endfor %}
                    """);
            assertThat(project.run("run -q").succeeds().lines())
                    .containsExactly("one|success|select 2 as id|execute|True|model.app.one|analytics");
        }
    }

    @Test
    void anEphemeralModelThatDoesNotCompileSkipsItsReadersAndFailsTheRun() {
        try (TestProject project = new TestProject(Engine.DUCKDB, root)) {
            project.write(
                            "models/hidden.sql",
                            "{{ config(materialized='ephemeral') }}{% if execute %}{{ exceptions.raise_compiler_error('not today') }}{% endif %}")
                    .write("models/reader.sql", "select * from {{ ref('hidden') }}");
            project.run("run").exits(1).says("not today", "1 of 1 SKIP");
            assertThat(project.results()).isEqualTo(Map.of("reader", "skipped"));
        }
    }

    @Test
    void anExposureIsCountedAndDoesNothing() {
        try (TestProject project = new TestProject(Engine.DUCKDB, root)) {
            project.write("models/one.sql", "select 1 as id")
                    .write(
                            "models/uses.yml",
                            "exposures: [{name: board, type: dashboard, owner: {name: sales}, depends_on: [\"ref('one')\"]}]");
            project.run("build")
                    .succeeds()
                    .says("2 of 2 NO-OP exposure board", "PASS=1 WARN=0 ERROR=0 SKIP=0 NO-OP=1 TOTAL=2");
        }
    }

    @Test
    void manyThreadsRunEachNodeOnceAndAfterItsParent() {
        try (TestProject project = new TestProject(Engine.DUCKDB, root)) {
            project.write("models/m1.sql", "select 1 as depth");
            for (int i = 2; i < 32; i++) {
                project.write("models/m" + i + ".sql", "select depth + 1 as depth from {{ ref('m" + i / 2 + "') }}");
            }
            project.run("run --threads 8").succeeds().says("31 of 31 START", "PASS=31");
            assertThat(project.query("select depth from analytics.m31")).containsExactly(row(5));
        }
    }
}
