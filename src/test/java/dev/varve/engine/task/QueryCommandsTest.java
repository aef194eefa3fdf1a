package dev.varve.engine.task;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QueryCommandsTest {
    @TempDir
    Path root;

    private TestProject project;

    @BeforeEach
    void createProject() {
        project = new TestProject(Engine.DUCKDB, root)
                .write(
                        "models/numbers.sql",
                        "{{ config(materialized='ephemeral') }}select n from generate_series(1, 7) as t (n)")
                .write("models/total.sql", "select sum(n) as total from {{ ref('numbers') }}");
    }

    @AfterEach
    void closeProject() {
        project.close();
    }

    @Test
    void compileWritesFilesAndOpensNoDatabase() {
        project.profile(Map.of("path", "new.duckdb")).run("compile").succeeds().neverSays("sum(n)");
        assertThat(project.read("target/compiled/app/models/total.sql")).contains("__dbt__cte__numbers as (");
        assertThat(project.results()).isEqualTo(Map.of("total", "success"));
        assertThat(root.resolve("new.duckdb")).doesNotExist();
    }

    @Test
    void compilePrintsOnlyTheNodesThatWereNamed() {
        project.run("compile -s numbers+")
                .succeeds()
                .says("Compiled node 'numbers' is:")
                .neverSays("sum(n)");
        project.run("compile -q -s total --no-inject-ephemeral-ctes")
                .succeeds()
                .says("sum(n)")
                .neverSays("generate_series");
        assertThat(project.run("compile -q --output json --inline 'select {{ 1 + 1 }}'")
                        .lines())
                .containsExactly("{\"compiled\": \"select 2\"}");
    }

    @Test
    void anErrorStopsCompileWithoutArtifacts() {
        project.write("models/asks.sql", "{% if execute %}{% do run_query('select 1') %}{% endif %}select 1");
        project.run("compile --no-introspect").exits(2).says("--no-introspect", "asks");
        assertThat(root.resolve("target/run_results.json")).doesNotExist();
        project.run("compile").succeeds();
    }

    @Test
    void showLimitsRowsUnlessToldNotTo() {
        assertThat(project.run("show -q -s numbers").lines()).hasSize(2 + 5);
        assertThat(project.run("show -q -s numbers --limit -1").lines()).hasSize(2 + 7);
        assertThat(project.run("show -q -s total --output json").lines())
                .containsExactly("{\"node\": \"total\", \"show\": [{\"total\": 28}]}");
        assertThat(project.run("show -q --inline \"select max(n) as n from {{ ref('numbers') }}\"")
                        .lines())
                .containsExactly("| n |", "| - |", "| 7 |");
        project.run("show --inline-direct \"select '{{ raw }}' as text\"")
                .succeeds()
                .says("| {{ raw }} |");
    }

    @Test
    void showReadsASeedWithoutLoadingIt() {
        project.write("seeds/towns.csv", "town\nTromsø\n")
                .run("show -s towns")
                .succeeds()
                .says("| Tromsø |");
        assertThat(project.query("select count(*) from information_schema.tables where table_name = 'towns'"))
                .containsExactly(row(0));
        project.run("seed --show").succeeds().says("| Tromsø |");
    }

    @Test
    void anOperationIsFoundByNameOrPackageAndRetriedWithItsArguments() {
        project.write(
                "macros/ops.sql",
                "{% macro add(n) %}{% do run_query('insert into tally values (' ~ n ~ ')') %}{% endmacro %}");
        project.run("run-operation ad").exits(2).says("UNKNOWN_MACRO", "'add'");
        project.run("run-operation app.add --args 'n: 4'").exits(1).says("tally");
        assertThat(project.json("target/run_results.json", "results", 0, "unique_id"))
                .isEqualTo("macro.app.add");
        project.sql("create table tally (n integer)").run("retry").succeeds();
        project.run("retry").succeeds();
        assertThat(project.query("select n from tally")).containsExactly(row(4));
    }

    @Test
    void retryKeepsTheTargetAndTakesNewVars() {
        project.run("retry").exits(2).says("NOTHING_TO_RETRY");
        project.write("models/chosen.sql", "select {{ var('column') }} as n");
        project.run("run -t prod --vars 'column: nope'").exits(1);
        project.run("retry --vars 'column: 5'").succeeds();
        assertThat(project.results()).isEqualTo(Map.of("chosen", "success"));
        assertThat(project.query("select n from prod.chosen")).containsExactly(row(5));
        project.run("retry").succeeds().says("Nothing to do");
    }

    @Test
    void cloneNeedsAStateAndPointsAtItsRelations() {
        project.run("clone").exits(2).says("--state");
        project.run("run -t prod --target-path state").succeeds();
        project.run("clone --state state --no-write-json").succeeds();
        assertThat(project.query("select total from analytics.total")).containsExactly(row(28));
        assertThat(root.resolve("target/run_results.json")).doesNotExist();
    }
}
