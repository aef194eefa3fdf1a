package dev.varve.engine.history;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestWarehouse;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RepairTest extends AccountsFixture {
    /** Each key has the damage that dbt leaves in one kind of run. The last is sound. */
    private static final String DAMAGED = """
            create schema analytics;
            create table analytics.accounts (id int, plan text, updated_at timestamp, dbt_scd_id text,
                dbt_updated_at timestamp, dbt_valid_from timestamp, dbt_valid_to timestamp);
            insert into analytics.accounts (id, plan, dbt_scd_id, dbt_valid_from, dbt_valid_to) values
                (1, 'free', 'a', '2024-01-01', null), (1, 'free', 'a', '2024-01-01', null),
                (2, 'free', 'b', '2024-01-01', null), (2, 'team', 'c', '2024-01-02', null),
                (3, 'free', 'd', '2024-01-01', '2024-01-05'), (3, 'free', 'd', '2024-01-01', null),
                (4, 'free', 'e', '2024-01-03', '2024-01-02'), (4, 'team', 'f', '2024-01-02', null),
                (5, 'free', 'g', '2024-01-01', '2024-01-06'), (5, 'team', 'h', '2024-01-04', '2999-12-31'),
                (6, 'free', 'i', null, null), (null, 'free', 'j', '2024-01-01', null),
                (7, 'free', 'k', '2024-01-01', '2024-01-05'), (7, 'gone', 'l', '2024-01-05', '2024-01-01'),
                (7, 'free', 'k', '2024-01-01', null),
                (8, 'free', 'm', '2024-01-01', '2024-01-02'), (8, 'team', 'n', '2024-01-02', null)""";

    @ParameterizedTest
    @EnumSource(Engine.class)
    void checkFindsAndRepairMendsWhatDbtLeaves(TestWarehouse engine) {
        start(engine, BY_TIME);
        project.sql(DAMAGED);
        List<List<Object>> before = everything();
        assertThat(project.run("history check accounts --output csv").exits(1).lines())
                .map(line ->
                        line.replaceFirst("\\]\"?,.*", "").replace("\"", "").replace(", ", ","))
                .containsExactly(
                        "snapshot,finding,keys,sample_keys,explanation",
                        "accounts,null_key,1,[null",
                        "accounts,null_start,1,[6",
                        "accounts,several_open,2,[1,2",
                        "accounts,ends_before_start,2,[4,7",
                        "accounts,overlap,4,[3,4,5,7",
                        "accounts,repeated_id,3,[1,3,7",
                        "accounts,mixed_end_markers,1,[5");
        project.run("history repair accounts").succeeds().says("quarantine: 11 rows", "--apply");
        assertThat(everything()).isEqualTo(before);
        assertThat(project.query("select 1 from information_schema.schemata where schema_name like 'varve%'"))
                .isEmpty();

        project.run("history repair accounts --apply").succeeds();
        assertThat(versions())
                .containsExactly(
                        "1 free 1-",
                        "2 free 1-2",
                        "2 team 2-",
                        "3 free 1-5",
                        "3 free 5-",
                        "4 free 3-3",
                        "4 team 3-",
                        "5 free 1-4",
                        "5 team 4-",
                        "7 free 1-5",
                        "7 gone 5-5",
                        "7 free 5-",
                        "8 free 1-2",
                        "8 team 2-");
        assertThat(project.query("select count(*) from varve_analytics.accounts__varve_quarantine"))
                .containsExactly(row(11));
        assertSound();
        project.run("history repair accounts --apply").succeeds().says("Nothing to do");
        project.run("history undo accounts --apply").exits(1).says("SNAPSHOT_CANNOT_UNDO");
        snapshot("1 team 9").says("1 changed");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void checkFindsAChangeThatUpdatedAtMissed(TestWarehouse engine) {
        start(engine, BY_TIME);
        snapshot("1 free 1", "2 free 1");
        project.sql("alter table raw.accounts add column seats int; update raw.accounts set seats = 3")
                .run("snapshot")
                .succeeds();
        assertSound();
        load("1 free 1", "2 team 1");
        project.run("history check")
                .exits(1)
                .says("unrecorded change", "1 key: 2")
                .neverSays("history repair");
        project.sql("drop table raw.accounts").run("history check").succeeds().says("not compared with its source");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void repairReachesAnArchiveWhoseTableHasSinceBeenAltered(TestWarehouse engine) {
        start(engine, BY_TIME);
        snapshot("1 free 1", "2 free 1", "3 free 1");
        snapshot("1 team 3", "2 team 3", "3 team 3");
        project.run("history archive accounts --before 2024-02-01 --apply").succeeds();
        project.sql("update analytics.accounts_archive set dbt_valid_to = '2024-01-09' where id = 1");
        project.sql(
                "alter table analytics.accounts alter column id type bigint; alter table analytics.accounts add column seats int");
        project.run("history repair accounts --apply").succeeds();
        assertThat(versions("analytics.accounts_archive")).containsExactly("1 free 1-3", "2 free 1-3", "3 free 1-3");
        assertSound();
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void aVersionThatDbtClosedAlongWithAnotherKeysIsReopened(TestWarehouse engine) {
        start(engine, BY_TIME);
        snapshot("1 free 1", "2 free 1");
        snapshot("1 team 2", "2 free 1");
        project.sql(
                "update analytics.accounts set dbt_scd_id = 'same', dbt_valid_to = '2024-01-02' where plan = 'free'");
        project.run("history repair accounts --apply").succeeds();
        assertThat(versions()).containsExactly("1 free 1-2", "1 team 2-", "2 free 1-");
        assertSound();
    }
}
