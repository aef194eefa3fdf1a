package dev.varve.engine.materialize;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class PostgresRelationsTest extends MaterializeTestBase {
    @Test
    void viewsThatShareTheirReadersRebuildSideBySide() {
        on(Engine.POSTGRES);
        List<String> bases = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            model("base" + i, i % 2 == 0 ? "materialized='table'" : "materialized='view'", "select 1 as n");
            bases.add("select n from {{ ref('base" + i + "') }}");
        }
        for (int i = 0; i < 8; i++) {
            Collections.rotate(bases, 3);
            model("reader" + i, "materialized='view'", String.join(" union all ", bases));
        }

        for (int i = 0; i < 4; i++) {
            project.run("run --threads 8").succeeds();
        }

        assertThat(relations()).hasSize(16);
        assertThat(values("select count(*) from analytics.reader5")).containsExactly(8L);
    }

    @Test
    void aPostHookCanSaveAViewOnTheOldTable() {
        on(Engine.POSTGRES);
        String config =
                "materialized='table', post_hook='create or replace view public.outside as select n from {{ this }}'";
        model("base", config, "select 1 as n").run("run").succeeds();
        project.sql("create view public.further as select n from public.outside");

        model("base", config, "select 2 as n").run("run").succeeds();

        assertThat(values("select n from public.further")).containsExactly(2L);
        assertThat(relations()).containsExactly("base");
    }

    @Test
    void leftoversOfAnInterruptedRunAreClearedAndLongNamesStayApart() {
        on(Engine.POSTGRES);
        String stem = "x".repeat(62);
        model(stem + "a", "materialized='incremental'", "select 1 as n");
        model(stem + "b", "materialized='table', unlogged=true", "select 2 as n");
        model("base", "materialized='table'", "select 1 as n").run("run").succeeds();
        project.sql("create view analytics.base__dbt_tmp as select 1; create table analytics.base__dbt_backup (n int)");

        project.run("run").succeeds();

        assertThat(relations()).containsExactly("base", stem + "a", stem + "b");
        assertThat(values("select relname from pg_class where relpersistence = 'u'"))
                .containsExactly(stem + "b");
    }

    @Test
    void aKeptRelationLosesTheGrantsThatItsConfigNoLongerLists() {
        on(Engine.POSTGRES);
        List<String> kinds = List.of("incremental", "materialized_view", "table");
        String held = """
                select relname || ' ' || pg_get_userbyid(grantee) from pg_class, aclexplode(relacl)
                where relname like 'a\\_%' and grantee <> relowner order by 1""";
        for (String role : List.of("pg_monitor", "pg_signal_backend")) {
            kinds.forEach(kind -> model(
                    "a_" + kind, "materialized='" + kind + "', grants={'select': ['" + role + "']}", "select 1 as n"));

            project.run("run").succeeds();

            assertThat(values(held))
                    .isEqualTo(
                            kinds.stream().map(kind -> "a_" + kind + " " + role).toList());
        }
    }

    @Test
    void aChangedIndexOfAMaterializedViewIsAppliedSkippedOrRefused() {
        on(Engine.POSTGRES);
        String indexes =
                "select substring(indexdef from 'USING.*') from pg_indexes where tablename = 'total' order by 1";
        total("apply", "{'columns': ['a', 'b']}, {'columns': ['a']}").run("run").succeeds();
        total("fail", "{'columns': ['a', 'B']}, {'columns': ['a']}")
                .run("run")
                .succeeds()
                .says("REFRESH MATERIALIZED VIEW");

        String changed = "{'columns': ['a', 'b']}, {'columns': ['b'], 'type': 'hash'}";
        total("fail", changed).run("run").exits(1).says("CONFIGURATION_CHANGED");
        total("continue", changed).run("run").succeeds().says("left as it is");
        assertThat(values(indexes)).containsExactly("USING btree (a)", "USING btree (a, b)");

        total("apply", changed).run("run").succeeds();
        assertThat(values(indexes)).containsExactly("USING btree (a, b)", "USING hash (b)");
    }

    private TestProject total(String policy, String indexes) {
        return model(
                "total",
                "materialized='materialized_view', on_configuration_change='" + policy + "', indexes=[" + indexes + "]",
                "select 1 as a, 2 as b -- the end");
    }
}
