package dev.varve.engine.materialize;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.CommandResult;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PostgresRelationsTest extends MaterializeTestBase {
    /** The two drops reach x and y in opposite orders, and a lock held from outside stops both halfway. */
    @ParameterizedTest
    @ValueSource(strings = {"seed", "table", "view"})
    void relationsThatShareTheirReadersRebuildSideBySide(String kind) throws Exception {
        on(Engine.POSTGRES);
        for (String name : List.of("a", "b")) {
            if (kind.equals("seed")) {
                project.write("seeds/" + name + ".csv", "n\n1\n");
            } else {
                model(name, "materialized='" + kind + "'", "select 1 as n");
            }
        }
        project.run("build").succeeds();
        // PostgreSQL visits the newest dependent first: a reaches x, gate, y, and b reaches y, gate, x.
        project.sql("""
                create view a_late as select * from analytics.a; create view b_late as select * from analytics.b;
                create view a_gate as select * from analytics.a; create view b_gate as select * from analytics.b;
                create view a_early as select * from analytics.a; create view b_early as select * from analytics.b;
                create view x as select 1 as n from a_early, b_late; create view y as select 1 as n from b_early, a_late""");

        CompletableFuture<CommandResult> rebuild;
        try (Connection reader = project.database().connect();
                Statement statement = reader.createStatement()) {
            statement.execute("begin; comment on view a_gate is 'held'; comment on view b_gate is 'held'");
            rebuild = CompletableFuture.supplyAsync(() -> project.run("build --full-refresh"));
            String waiting =
                    "select count(*) from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
            while (!rebuild.isDone() && !values(waiting).equals(List.of(2L))) {
                Thread.sleep(10);
            }
        }

        rebuild.get().succeeds();
        assertThat(relations()).containsExactly("a", "b");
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
        String stem = "x".repeat(58);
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

    @Test
    void viewsOnTheVersionPointerLastWhileItsColumnsDo() {
        on(Engine.POSTGRES).write("models/orders.yml", """
                models:
                  - name: orders
                    latest_version: "{{ var('latest') }}"
                    config: {latest_version_pointer: true}
                    versions: [{v: 1}, {v: 2}, {v: 3}]
                """);
        model("orders_v1", "materialized='incremental'", "select 1 as id");
        model("orders_v2", "materialized='incremental'", "select 2 as id, 5 as fee");
        model("orders_v3", "materialized='incremental'", "select 3 as number");
        project.run("run --vars '{latest: 1}'").succeeds();
        project.sql("create view analytics.board as select id from analytics.orders");

        project.run("run --vars '{latest: 2}'").succeeds();
        assertThat(project.query("select distinct id from analytics.board")).containsExactly(row(2));

        project.run("run -s orders.v3 --vars '{latest: 3}'").succeeds();
        assertThat(relations()).containsExactly("orders", "orders_v1", "orders_v2", "orders_v3");
        assertThat(project.query("select distinct number from analytics.orders"))
                .containsExactly(row(3));
    }
}
