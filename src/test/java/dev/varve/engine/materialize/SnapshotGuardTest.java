package dev.varve.engine.materialize;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SnapshotGuardTest extends MaterializeTestBase {
    private static final String WRITTEN_BY_DBT = """
            create schema analytics;
            create table analytics.past as select 1 as id, 'x' as dbt_scd_id, 1 as dbt_updated_at, 1 as dbt_valid_from, 2 as dbt_valid_to""";

    private void snapshot(String config) {
        project.write(
                "snapshots/past.sql",
                "{% snapshot past %}{{ config(strategy='check', check_cols='all', unique_key='id', " + config
                        + ") }} select 1 as id {% endsnapshot %}");
    }

    private void refuses(String command) {
        List<List<Object>> before = project.query("select * from analytics.past");
        project.run(command).exits(1).says("SNAPSHOT_PROTECTED");
        assertThat(project.query("select * from analytics.past")).isEqualTo(before);
    }

    @ParameterizedTest
    @EnumSource
    void nothingTakesTheNameOfAFormerSnapshotUntilItsTableIsDropped(Engine engine) {
        on(engine);
        snapshot("snapshot_meta_column_names={'dbt_scd_id': 'version_id'}");
        project.run("snapshot").succeeds();
        project.delete("snapshots/past.sql").write("macros/own.sql", """
                        {% materialization reckless, default %}{% do adapter.drop_relation(load_relation(this)) %}{% endmaterialization %}
                        {% macro generate_schema_name(custom, node) %}{{ target.schema }}{% endmacro %}""");

        for (String kind : List.of("view", "table", "incremental", "reckless")) {
            model("past", "materialized='" + kind + "'", "select 1 as id");
            refuses("run --full-refresh");
        }
        project.delete("models/past.sql").write("seeds/past.csv", "id\n1\n");
        refuses("seed");
        project.delete("seeds/past.csv").write("tests/past.sql", "select 1 as id where false");
        refuses("test --store-failures");
        project.run("test").succeeds();

        project.delete("tests/past.sql").sql("drop table analytics.past");
        model("past", "materialized='table'", "select 1 as id").run("run").succeeds();
        project.run("run").succeeds();
    }

    @ParameterizedTest
    @EnumSource
    void aTableThatOnlyDbtWroteIsKnownByItsColumns(Engine engine) {
        on(engine).sql(WRITTEN_BY_DBT);

        model("past", "materialized='table'", "select 1 as id");

        refuses("run");
    }

    @ParameterizedTest
    @EnumSource
    void copiesOfASnapshotCanBeRebuilt(Engine engine) {
        on(engine).write("seeds/export.csv", "id,dbt_scd_id,dbt_updated_at,dbt_valid_from,dbt_valid_to\n1,x,1,1,2\n");
        snapshot("");
        model("copied", "materialized='table'", "select * from {{ ref('past') }}");
        model("reseeded", "materialized='table'", "select * from {{ ref('export') }}");
        project.run("build").succeeds();

        model("copied", "materialized='table'", "select id from {{ ref('past') }}");

        project.run("build --full-refresh").succeeds().says("PASS=4");
    }

    @ParameterizedTest
    @EnumSource
    void cloneMakesViewsAndLeavesASnapshotTableAlone(Engine engine) {
        on(engine);
        snapshot("");
        model("plain", "materialized='table'", "select cast('{{ target.name }}' as text) as origin");
        project.run("build -t prod").succeeds();
        project.copy("target", "state").run("build").succeeds();

        project.run("clone --state state").succeeds().says("already exists");
        assertThat(values("select origin from analytics.plain")).containsExactly("dev");

        refuses("clone --state state --full-refresh");
        assertThat(values("select origin from analytics.plain")).containsExactly("prod");

        project.run("clone --state state --full-refresh -t prod").succeeds();
        assertThat(values("select origin from prod.plain")).containsExactly("prod");
    }
}
