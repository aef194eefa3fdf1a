package dev.varve.engine.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestWarehouse;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WriteCommandsTest extends AccountsFixture {
    private static final String UNDO = "history undo accounts --apply";

    @ParameterizedTest
    @EnumSource(Engine.class)
    void undoRestoresTheExactRowsRunByRun(TestWarehouse engine) {
        start(engine, BY_TIME + ", hard_deletes: new_record");
        snapshot("1 free 1", "2 free 1", "3 free 1");
        List<List<Object>> first = everything();
        snapshot("1 team 2", "3 free 1", "4 free 2");
        List<List<Object>> second = everything();
        configure(BY_TIME + MARKER + ", hard_deletes: new_record");
        snapshot("1 pro 3", "2 free 1", "3 free 1", "4 free 2");

        project.run("history undo accounts").succeeds().says("run 3", "Nothing was written");
        project.run(UNDO).succeeds();
        assertThat(everything()).isEqualTo(second);
        project.run(UNDO).succeeds();
        assertThat(everything()).isEqualTo(first);
        project.run(UNDO).succeeds();
        assertThat(everything()).isEmpty();
        project.run(UNDO).exits(1).says("SNAPSHOT_CANNOT_UNDO");
        snapshot("1 free 1").says("1 new");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void undoStopsAtAnotherWriterAndAtItsLimit(TestWarehouse engine) {
        start(engine, BY_TIME + settings("undo_runs: 2"));
        snapshot("1 free 1", "2 free 1");
        snapshot("1 team 2");
        project.sql("update analytics.accounts set plan = 'edited' where id = 2");
        project.run(UNDO).exits(1).says("SNAPSHOT_CANNOT_UNDO", "Something else");
        project.run("history log accounts").succeeds().neverSays("possible");
        snapshot("1 pro 3");
        project.run(UNDO).succeeds();
        project.run(UNDO).exits(1).says("SNAPSHOT_CANNOT_UNDO");

        snapshot("1 a 4");
        snapshot("1 b 5");
        snapshot("1 c 6");
        project.run(UNDO).succeeds();
        project.run(UNDO).succeeds();
        project.run(UNDO).exits(1).says("undo_runs");
        assertThat(versions()).containsExactly("1 free 1-2", "1 team 2-4", "1 a 4-", "2 edited 1-");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void runsAndUndoSeeTheArchive(TestWarehouse engine) {
        start(engine, BY_TIME + ", hard_deletes: invalidate");
        snapshot("1 free 1", "2 free 1");
        List<List<Object>> first = everything();
        snapshot("1 team 2");
        project.run("history archive accounts --before 2999-01-01 --apply")
                .succeeds()
                .says("2 rows");
        snapshot("1 team 2", "2 free 1");
        assertThat(versions()).containsExactly("1 team 2-", "2 free now-");
        assertSound();
        project.run(UNDO).succeeds();
        project.run(UNDO).succeeds();
        assertThat(everything()).isEqualTo(first);
        assertThat(versions("analytics.accounts_archive")).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void archiveLeavesAnotherTableOfThatNameAlone(TestWarehouse engine) {
        start(engine, BY_TIME);
        snapshot("1 free 1");
        project.sql("create table analytics.accounts_archive as select * from analytics.accounts");
        snapshot("1 team 2");
        assertSound();
        project.run("history archive accounts --before 2025-01-01 --apply")
                .exits(1)
                .says("SNAPSHOT_WRONG_TABLE");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void eraseLeavesNoTraceOfAKey(TestWarehouse engine) {
        start(engine, BY_PLAN + settings("on_duplicate_key: history"));
        snapshot("1 secret 1", "1 secret 2", "2 free 1");
        snapshot("1 secret2 3", "2 team 3");
        snapshot("1 secret3 4");
        project.run(UNDO).succeeds();
        project.run("history archive accounts --before 2025-01-01 --apply").succeeds();
        project.run("history erase accounts --key 1")
                .succeeds()
                .says("archive: 1 row", "quarantine: 1 row", "shelf: 1 row", "undo: 2 rows");
        project.run("history erase accounts --key 1 --apply").succeeds();
        for (String table : List.of(
                "analytics.accounts",
                "analytics.accounts_archive",
                "varve_analytics.accounts__varve_quarantine",
                "varve_analytics.accounts__varve_shelf")) {
            assertThat(project.query("select plan from " + table + " where id = 1"))
                    .as(table)
                    .isEmpty();
        }
        project.run("history erase accounts --key 1 --apply").succeeds().says("Nothing to do");
        project.run(UNDO).succeeds();
        assertThat(versions()).containsExactly("2 free 1-");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void migrateRenamesFromTheDefaultsAndFromEarlierNames(TestWarehouse engine) {
        String named = BY_TIME + ", hard_deletes: new_record, snapshot_meta_column_names: ";
        start(engine, named + "{}");
        snapshot("1 free 1", "2 free 1");
        snapshot("1 team 2");
        project.run("history archive accounts --before 2025-01-01 --apply").succeeds();
        configure(named + "{dbt_valid_from: starts, dbt_is_deleted: gone}");
        project.run("history migrate accounts --apply").succeeds().says("dbt_valid_from to starts");
        configure(named + "{dbt_valid_from: starts, dbt_is_deleted: removed}");
        project.run("snapshot").exits(1).says("SNAPSHOT_WRONG_TABLE", "removed", "history migrate");
        configure(named + "{}");
        project.run("history migrate accounts --apply").succeeds().says("gone to dbt_is_deleted");
        assertThat(versions("analytics.accounts_archive")).containsExactly("1 free 1-2");
        project.run(UNDO).succeeds();
        assertThat(versions()).containsExactly("1 free 1-", "2 free 1-");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void backfillReplaysExtractsInFrontOfTheHistory(TestWarehouse engine) {
        start(engine, BY_TIME + ", hard_deletes: invalidate");
        snapshot("1 pro 20", "2 free 3");
        List<List<Object>> before = everything();
        project.sql("""
                create table raw.extracts (id int, plan text, taken_on date);
                insert into raw.extracts values
                    (1, 'free', '2024-01-01'), (2, 'free', '2024-01-01'), (3, 'free', '2024-01-01'),
                    (1, 'free', '2024-01-05'), (2, 'team', '2024-01-05'), (4, 'free', '2024-01-05'),
                    (1, 'team', '2024-01-09'), (4, 'free', '2024-01-09')""");
        String backfill = "history backfill accounts --from raw.extracts --as-of-column taken_on";
        project.run(backfill.replace("taken_on", "plan")).exits(2).says("SNAPSHOT_INVALID_ARGUMENT", "--as-of-column");
        project.run(backfill).succeeds().says("3 extracts", "5 rows");
        assertThat(everything()).isEqualTo(before);
        project.run(backfill + " --apply").succeeds();
        assertThat(versions())
                .containsExactly(
                        "1 free 1-9",
                        "1 team 9-20",
                        "1 pro 20-",
                        "2 free 1-3",
                        "2 free 3-",
                        "3 free 1-5",
                        "4 free 5-20");
        assertSound();
        project.run(backfill + " --apply").succeeds().says("Nothing to do");
        project.run(UNDO).succeeds();
        assertThat(everything()).isEqualTo(before);

        project.run(backfill + "x").exits(2).says("Did you mean 'taken_on'?");
        project.run("history backfill accounts --from '(select 1)' --as-of-column x")
                .exits(2)
                .says("SNAPSHOT_INVALID_ARGUMENT");
        project.sql("insert into raw.extracts values (1, 'pro', '2024-01-09')");
        project.run(backfill + " --apply").exits(1).says("SNAPSHOT_DUPLICATE_KEY", "extract of 2024-01-09");
    }
}
