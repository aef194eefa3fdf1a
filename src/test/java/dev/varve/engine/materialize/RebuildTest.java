package dev.varve.engine.materialize;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RebuildTest extends MaterializeTestBase {
    @ParameterizedTest
    @EnumSource
    void aFailedPostHookKeepsTheOldRelationOfEveryKind(Engine engine) {
        on(engine);
        List<String> kinds = List.of("incremental", "table", "view");
        kinds.forEach(kind -> model("a_" + kind, "materialized='" + kind + "'", "select 1 as n"));
        project.run("run").succeeds();
        kinds.forEach(
                kind -> model("a_" + kind, "materialized='" + kind + "', post_hook='select missing'", "select 2 as n"));

        project.run("run").exits(1);
        project.run("run --full-refresh").exits(1);

        assertThat(relations()).containsExactly("a_incremental", "a_table", "a_view");
        assertThat(project.query("select * from analytics.a_incremental, analytics.a_table, analytics.a_view"))
                .containsExactly(row(1, 1, 1));
    }

    @ParameterizedTest
    @EnumSource
    void aSqlErrorPointsAtTheModel(Engine engine) {
        on(engine).write("models/wrong.sql", "select missing");

        project.run("run")
                .exits(1)
                .says("DATABASE_ERROR", "at models/wrong.sql")
                .neverSays("dbt/macros");
        project.write("models/wrong.sql", "select 1;\n").run("run").exits(1).says("Remove the semicolon");
    }

    @ParameterizedTest
    @EnumSource
    void aTableCanReadItsEarlierSelfAndKeepsItsIndexes(Engine engine) {
        on(engine);
        model(
                "counter",
                "materialized='table', indexes=[{'columns': ['n'], 'unique': true}]",
                "{% if load_relation(this) %} select n + 1 as n from {{ this }} {% else %} select 1 as n {% endif %}");
        for (int i = 0; i < 3; i++) {
            project.run("run").succeeds();
        }

        assertThat(values("select n from analytics.counter")).containsExactly(3L);
        assertThat(values("select count(*) from pg_indexes where tablename = 'counter'"))
                .containsExactly(1L);
        assertThat(project.read("target/run/app/models/counter.sql")).contains("create", "n + 1");
    }

    @ParameterizedTest
    @EnumSource
    void hooksOutsideTheTransactionSurviveAFailureAndFollowTheCommit(Engine engine) {
        on(engine).sql("create schema raw; create table raw.journal (entry text)");
        String config = """
                materialized='table',
                pre_hook=["insert into raw.journal values ('inside')", before_begin("insert into raw.journal values ('before')")],
                post_hook=[after_commit("insert into raw.journal values ('after')"), after_commit('vacuum {{ this }}'), '  ']""";
        model("hooked", config, "select missing");
        project.run("run").exits(1);
        assertThat(values("select entry from raw.journal")).containsExactly("before");

        model("hooked", config, "select 1 as n");
        project.run("run").succeeds();
        assertThat(values("select entry from raw.journal")).containsExactly("before", "before", "inside", "after");
    }

    @ParameterizedTest
    @EnumSource
    void theHeaderRunsBeforeTheQuery(Engine engine) {
        on(engine).write("models/headed.sql", """
                {{ config(materialized='table') }}
                {% call set_sql_header(config) %} create temporary table helper as select 7 as n; {% endcall %}
                select n from helper""");

        project.run("run").succeeds();
        project.run("run").succeeds();

        assertThat(values("select n from analytics.headed")).containsExactly(7L);
    }

    @ParameterizedTest
    @EnumSource
    void commentsFollowAViewAndAnIncrementalModel(Engine engine) {
        on(engine);
        settings("models: {+persist_docs: {relation: true, columns: true}}");
        model("seen", "materialized='view'", "select 1 as \"Mixed Case\"");
        model("grown", "materialized='incremental'", "select 1 as id");
        project.run("run").succeeds();
        project.write("models/schema.yml", """
                models:
                  - {name: seen, description: 'a \\ b; $$ ?', columns: [{name: Mixed Case, description: It's here}]}
                  - {name: grown, columns: [{name: absent, description: Nowhere}]}""");

        project.run("run").succeeds();

        assertThat(values("""
                select description from pg_catalog.pg_description join pg_catalog.pg_class c on c.oid = objoid
                where relname = 'seen' and description <> '' order by objsubid""")).containsExactly("a \\ b; $$ ?", "It's here");
    }

    @Test
    void aPythonModelIsRefusedByNameAndTheRestRuns() {
        on(Engine.DUCKDB)
                .write("models/plain.sql", "select 1 as n")
                .write("models/learned.py", "def model(dbt, session):\n    return dbt.ref('plain')\n");

        project.run("run").exits(1).says("NOT_SUPPORTED", "learned is a Python model");

        assertThat(project.results()).isEqualTo(Map.of("plain", "success", "learned", "error"));
    }

    @Test
    void duckDbWarnsAboutGrantsAndRefusesAMaterializedView() {
        on(Engine.DUCKDB);
        model("granted", "grants={'select': ['reader']}", "select 1 as n");
        model("cached", "materialized='materialized_view'", "select 1 as n");

        project.run("run").exits(1).says("grants config has no effect", "NOT_SUPPORTED");

        assertThat(project.results()).isEqualTo(Map.of("granted", "success", "cached", "error"));
    }
}
