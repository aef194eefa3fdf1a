package dev.varve.engine.materialize;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OwnMaterializationsTest extends MaterializeTestBase {
    private static String wrapper(String name, String adapter, String note) {
        return "{% materialization " + name + ", " + adapter + " %}{% do log('" + note + " ' ~ model.name, true) %}"
                + "{{ return(dbt.materialization_" + name + "_default()) }}{% endmaterialization %}";
    }

    private void inPackage(String name, String macros) {
        project.write("dbt_packages/" + name + "/dbt_project.yml", "name: " + name)
                .write("dbt_packages/" + name + "/macros/all.sql", macros);
    }

    @ParameterizedTest
    @EnumSource
    void everyBuiltInCanBeWrapped(Engine engine) {
        on(engine)
                .write("seeds/people.csv", "id\n1\n1\n")
                .write("tests/doubled.sql", "select * from {{ ref('people') }}")
                .write("snapshots/past.yml", """
                        snapshots: [{name: past, relation: "ref('a_table')", config: {strategy: check, check_cols: all, unique_key: n}}]""");
        for (String kind : List.of("view", "table", "incremental", "seed", "snapshot", "test")) {
            project.write("macros/" + kind + ".sql", wrapper(kind, "adapter='" + engine.type() + "'", "wrapped"));
        }
        List.of("view", "table", "incremental")
                .forEach(kind -> model("a_" + kind, "materialized='" + kind + "'", "select 1 as n"));

        project.run("build")
                .exits(1)
                .says(
                        "wrapped a_view",
                        "wrapped a_table",
                        "wrapped a_incremental",
                        "wrapped people",
                        "wrapped past",
                        "wrapped doubled",
                        "Got 2 results",
                        "PASS=5");
    }

    @Test
    void aWrapperCanChangeTheQuery() {
        on(Engine.DUCKDB).write("models/plain.sql", "select 1 as n").write("macros/view.sql", """
                {% materialization view, default %}
                  {% do context.update({'sql': 'select n + 1 as n from (' ~ sql ~ ') q'}) %}
                  {{ return(dbt.materialization_view_default()) }}
                {% endmaterialization %}""");

        project.run("run").succeeds();

        assertThat(values("select n from analytics.plain")).containsExactly(2L);
    }

    @Test
    void aPackageReplacesABuiltInOnlyWithTheProjectsConsent() {
        on(Engine.DUCKDB).write("models/plain.sql", "select 1 as n");
        inPackage("tools", wrapper("view", "default", "from the package"));
        project.run("run").succeeds().neverSays("from the package");

        settings("flags: {require_explicit_package_overrides_for_builtin_materializations: false}");
        project.run("run").succeeds().says("from the package plain", "replaces the built-in");
    }

    @Test
    void twoPackagesCannotDefineTheSameName() {
        on(Engine.DUCKDB);
        String block =
                "{% materialization shiny, default %}{{ return(dbt.materialization_view_default()) }}{% endmaterialization %}";
        inPackage("first", block);
        model("plain", "materialized='shiny'", "select 1 as n").run("run").succeeds();

        inPackage("second", block);
        project.run("run").exits(1).says("AMBIGUOUS_MATERIALIZATION");
    }

    @Test
    void mistakesInAMaterializationAreNamed() {
        on(Engine.DUCKDB).write("macros/own.sql", """
                {% materialization silent, default %}{% call statement('main') %}select 1{% endcall %}{% endmaterialization %}
                {% materialization idle, default %}{{ return({'relations': []}) }}{% endmaterialization %}""");
        List.of("silent", "idle", "tabel")
                .forEach(kind -> model("a_" + kind, "materialized='" + kind + "'", "select 1 as n"));

        project.run("run")
                .exits(1)
                .says(
                        "INVALID_MATERIALIZATION",
                        "did not return the relations",
                        "no statement named 'main'",
                        "UNKNOWN_MATERIALIZATION",
                        "Did you mean 'table'");
    }

    @ParameterizedTest
    @EnumSource
    void theReplacingScriptsWorkFromAProjectsMaterialization(Engine engine) {
        on(engine).write("macros/own.sql", """
                {% materialization scripted, default %}
                  {% set target, existing = this.incorporate(type=var('kind')), load_cached_relation(this) %}
                  {% call statement('main') %}
                    {{ get_replace_sql(existing, target, sql) if existing else get_create_sql(target, sql) }}
                  {% endcall %}
                  {% do adapter.commit() %}
                  {{ return({'relations': [target]}) }}
                {% endmaterialization %}""");
        model("plain", "materialized='scripted'", "select cast('{{ var('kind') }}' as text) as kind");

        for (String kind : List.of("view", "view", "table", "table", "view")) {
            project.run("run --vars 'kind: " + kind + "'").succeeds();
            assertThat(values("select kind from analytics.plain")).containsExactly(kind);
        }
        assertThat(relations()).containsExactly("plain");
    }

    @ParameterizedTest
    @EnumSource
    void overridesOfTheStepsAreCalledOnARebuild(Engine engine) {
        on(engine);
        model("plain", "materialized='table', indexes=[{'columns': ['n']}]", "select 1 as n")
                .run("run")
                .succeeds();
        project.write("macros/steps.sql", """
                {% macro default__create_table_as(temporary, relation, sql) %}
                  create table {{ relation }} as select n + 1 as n from ({{ sql }}) q
                {% endmacro %}
                {% macro drop_relation_if_exists(relation) %}
                  {% if relation %}{% do log('dropping ' ~ relation.identifier, true) %}{% do adapter.drop_relation(relation) %}{% endif %}
                {% endmacro %}
                {% macro persist_docs(relation, model) %}{% do log('documenting ' ~ relation.identifier, true) %}{% endmacro %}""");

        project.run("run").succeeds().says("dropping plain__dbt_backup", "documenting plain");

        assertThat(values("select n from analytics.plain")).containsExactly(2L);
        assertThat(relations()).containsExactly("plain");
    }

    @Test
    void anOverrideThatWouldNotBeCalledIsRefused() {
        on(Engine.POSTGRES).write("macros/own.sql", "{% macro materialized_view_setup() %}{% endmacro %}");

        model("total", "materialized='materialized_view'", "select 1 as n")
                .run("run")
                .exits(1)
                .says("NOT_SUPPORTED", "materialized_view_setup");
    }

    @Test
    void aProjectsPrivateMacroDoesNotDisturbTheBuiltIns() {
        on(Engine.DUCKDB).write("macros/own.sql", """
                {% macro _table_sql() %}select 1 as n{% endmacro %}
                {% macro _run_statement() %}{% endmacro %}""");
        model("plain", "materialized='table'", "{{ _table_sql() }}").run("run").succeeds();

        project.run("run").succeeds();

        assertThat(values("select n from analytics.plain")).containsExactly(1L);
    }

    @Test
    void oneThatIsOnlyForPythonTakesNoSqlModel() {
        on(Engine.DUCKDB)
                .write(
                        "macros/frame.sql",
                        "{% materialization frame, default, supported_languages=['python'] %}{% endmaterialization %}");

        model("m", "materialized='frame'", "select 1").run("run").exits(1).says("INVALID_MATERIALIZATION", "not SQL");
    }
}
