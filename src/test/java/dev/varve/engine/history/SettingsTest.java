package dev.varve.engine.history;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestWarehouse;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SettingsTest extends AccountsFixture {
    @Test
    void faultySettingsStopTheCommandAndNameTheNearestOne() {
        start(Engine.DUCKDB, BY_TIME);
        Map.of(
                        BY_TIME + settings("on_duplicate_keys: latest"), "Did you mean 'on_duplicate_key'?",
                        BY_TIME + settings("on_duplicate_key: lastest"), "Did you mean 'latest'?",
                        BY_TIME + settings("max_deleted_fraction: 20"), "from 0 to 1",
                        BY_TIME + settings("undo_runs: -1"), "0 or more",
                        BY_TIME + settings("deleted_when: true"), "a SQL condition",
                        BY_TIME + settings("flag_deleted: true"), "hard_deletes: invalidate",
                        BY_PLAN + settings("ignore_cols: [plan]"), "check_cols: all",
                        "unique_key: id, strategy: check, check_cols: all" + settings("on_duplicate_key: latest"),
                                "needs updated_at")
                .forEach((config, words) -> {
                    configure(config);
                    project.run("snapshot").exits(2).says("SNAPSHOT_INVALID_SETTING", "accounts", words);
                });
        project.run("parse").exits(2).says("SNAPSHOT_INVALID_SETTING");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void latestKeepsTheNewestRowAndRefusesATie(TestWarehouse engine) {
        start(engine, BY_TIME + settings("on_duplicate_key: latest"));
        snapshot("1 free 1", "1 team 2", "1 team 2", "1 other 1").says("1 new, 0 changed, 0 deleted");
        snapshot("1 team 2", "1 pro 4", "2 free 3").says("1 new, 1 changed");
        load("1 pro 5", "1 free 5", "2 team 6");
        project.run("snapshot").exits(1).says("SNAPSHOT_DUPLICATE_KEY", "keys: 1.");
        assertThat(versions()).containsExactly("1 team 2-4", "1 pro 4-", "2 free 3-");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void deletedWhenDatesADeletionByItsRow(TestWarehouse engine) {
        start(engine, BY_TIME + settings("deleted_when: \"plan = 'gone'\""));
        snapshot("1 free 1", "2 free 1", "3 gone 1", "4 free 5");
        snapshot("1 gone 3", "3 gone 1", "4 gone 2").says("0 new, 0 changed, 1 deleted");
        snapshot("1 gone 3").says("0 deleted");
        snapshot("1 team 6");
        assertThat(versions()).containsExactly("1 free 1-3", "1 team 6-", "2 free 1-", "4 free 5-");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void aDeletionDatedInTheFutureIsNotTakenForAnEndMarker(TestWarehouse engine) {
        start(engine, BY_TIME + settings("deleted_when: \"plan = 'gone'\""));
        snapshot("1 free 1");
        project.sql("update raw.accounts set plan = 'gone', updated_at = '2099-01-01'");
        project.run("snapshot").succeeds();
        snapshot("2 free 1");
        assertThat(project.query("select dbt_valid_to from analytics.accounts where id = 1"))
                .containsExactly(row("2099-01-01 00:00:00"));
        assertSound();
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void deletedWhenWritesOneDeletionRecord(TestWarehouse engine) {
        start(engine, BY_TIME + ", hard_deletes: new_record" + settings("deleted_when: \"plan = 'gone'\""));
        snapshot("1 free 1");
        snapshot("1 gone 3");
        snapshot("1 gone 4");
        snapshot("1 team 6");
        assertThat(versions()).containsExactly("1 free 1-3", "1 gone 3-6", "1 team 6-");
        assertThat(project.query("select plan from analytics.accounts where dbt_is_deleted = 'True'"))
                .containsExactly(row("gone"));
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void ignoredColumnsMakeNoVersion(TestWarehouse engine) {
        start(engine, "unique_key: id, strategy: check, check_cols: all" + settings("ignore_cols: [UPDATED_AT, plam]"));
        snapshot("1 free 1").says("Did you mean 'plan'?");
        snapshot("1 free 2").says("0 changed");
        snapshot("1 team 3").says("1 changed");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void guardsRefuseAMassChangeUntilItIsAllowed(TestWarehouse engine) {
        start(
                engine,
                BY_TIME + ", hard_deletes: invalidate"
                        + settings("max_deleted_fraction: 0.25, max_changed_fraction: 0.5"));
        snapshot("1 free 1", "2 free 1", "3 free 1", "4 free 1");
        List<List<Object>> before = everything();
        load("1 free 1", "2 free 1");
        project.run("snapshot").exits(1).says("SNAPSHOT_MASS_CHANGE", "2 of the 4", "max_deleted_fraction", "3, 4");
        load("1 team 2", "2 team 2", "3 team 2");
        project.run("build").exits(1).says("max_changed_fraction", "--allow-mass-change");
        assertThat(everything()).isEqualTo(before);
        project.run("build --allow-mass-change").succeeds().says("3 changed, 1 deleted");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void aKeyThatWasDeletedEarlierDoesNotCountAgain(TestWarehouse engine) {
        start(engine, BY_TIME + ", hard_deletes: new_record");
        snapshot("1 free 1", "2 free 1");
        snapshot("1 free 1").says("1 deleted");

        configure(BY_TIME + ", hard_deletes: invalidate" + settings("max_deleted_fraction: 0.25"));
        snapshot("1 free 1").says("0 deleted");

        assertThat(versions()).containsExactly("1 free 1-", "2 free 1-now", "2 free now-now");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void deletingOverHalfWarnsBeforeAnythingIsWritten(TestWarehouse engine) {
        start(engine, BY_TIME + ", hard_deletes: invalidate");
        snapshot("1 free 1", "2 free 1", "3 free 1");
        load("1 free 1");
        project.run("snapshot --warn-error").exits(1);
        assertThat(versions()).containsExactly("1 free 1-", "2 free 1-", "3 free 1-");
        project.run("snapshot").succeeds().says("SNAPSHOT_MASS_CHANGE", "2 of the 3");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void flagDeletedMarksPastAndNewDeletionsAndIsClearedWhenDropped(TestWarehouse engine) {
        String flagged = "select id from analytics.accounts where dbt_is_deleted = 'True' order by id";
        start(engine, BY_TIME + ", hard_deletes: invalidate");
        snapshot("1 free 1", "2 free 1", "3 free 1");
        snapshot("1 team 2", "3 free 1");
        configure(BY_TIME + ", hard_deletes: invalidate" + settings("flag_deleted: true"));
        snapshot("1 pro 3");
        assertThat(project.query(flagged)).containsExactly(row(2), row(3));
        project.run("history show accounts --as-of 2024-01-05 --output csv")
                .succeeds()
                .says("\n2,free", "\n3,free");

        configure(BY_TIME + ", hard_deletes: new_record");
        snapshot();
        assertThat(project.query(flagged)).containsExactly(row(1));
        configure(BY_TIME + ", hard_deletes: invalidate" + settings("flag_deleted: true"));
        project.run("snapshot").exits(1).says("SNAPSHOT_INVALID_SETTING", "deletion records");
    }
}
