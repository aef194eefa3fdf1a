package dev.varve.engine.history;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestWarehouse;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HistoryMacrosTest extends AccountsFixture {
    @ParameterizedTest
    @EnumSource(Engine.class)
    void theyKnowRenamedColumnsMarkersAndDeletionRecords(TestWarehouse engine) {
        checkMacros(
                engine,
                MARKER
                        + ", hard_deletes: new_record, snapshot_meta_column_names: {dbt_valid_to: ends, dbt_is_deleted: gone}"
                        + settings("deleted_when: \"plan = 'gone'\""));
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void theyKnowFlaggedVersions(TestWarehouse engine) {
        checkMacros(
                engine, ", hard_deletes: invalidate" + settings("deleted_when: \"plan = 'gone'\", flag_deleted: true"));
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void theyReadATableThatNewRecordHasNotReachedYet(TestWarehouse engine) {
        start(engine, BY_TIME);
        snapshot("1 free 1");
        configure(BY_TIME + ", hard_deletes: new_record");
        project.write("models/at_present.sql", "{{ varve.current(ref('accounts')) }}")
                .run("run")
                .succeeds();
        assertThat(plans("at_present")).containsExactly(row(1, "free"));
    }

    private void checkMacros(TestWarehouse engine, String config) {
        start(engine, BY_TIME + config);
        project.sql("""
                        create table raw.sales (account int, made_at timestamp);
                        insert into raw.sales values (1, '2023-01-01'), (1, '2024-01-03'), (2, '2024-01-02'), (2, '2024-01-03')""")
                .write("models/at_present.sql", "{{ varve.current(ref('accounts')) }}")
                .write("models/earlier.sql", "select * from {{ varve.as_of(ref('accounts'), '2024-01-02') }} a")
                .write(
                        "models/later.sql",
                        "select * from {{ varve.as_of(ref('accounts'), \"date '2024-01-02' + 1\") }} a")
                .write(
                        "models/changed.sql",
                        "with a as ({{ varve.with_previous(ref('accounts'), ['plan']) }}) select * from a")
                .write("models/sold.sql", """
                        select s.*, a.plan from raw.sales s
                        {{ varve.join_as_of(ref('accounts'), alias='a', on='a.id = s.account', at='s.made_at') }}""");
        snapshot("1 free 1", "2 free 1", "3 pro 1");
        snapshot("1 team 3", "2 gone 3", "3 pro 1");
        snapshot("1 team 5", "3 pro 1");
        assertAnswers();
        project.run("history archive accounts --before 2024-01-04 --apply").succeeds();
        project.sql("alter table analytics.accounts add column remark text");
        assertAnswers();
        project.run("run --empty").succeeds();
    }

    private void assertAnswers() {
        project.run("run").succeeds();
        assertThat(plans("at_present")).containsExactly(row(1, "team"), row(3, "pro"));
        assertThat(plans("earlier")).containsExactly(row(1, "free"), row(2, "free"), row(3, "pro"));
        assertThat(plans("later")).containsExactly(row(1, "team"), row(3, "pro"));
        assertThat(project.query("select id, plan, previous_plan from analytics.changed order by id"))
                .containsExactly(row(1, "team", "free"), row(3, "pro", null));
        assertThat(project.query("select account, plan from analytics.sold order by account, made_at"))
                .containsExactly(row(1, null), row(1, "team"), row(2, "free"), row(2, null));
    }

    private List<List<Object>> plans(String model) {
        return project.query("select id, plan from analytics." + model + " order by id");
    }

    @Test
    void theyRefuseWhatIsNotASnapshot() {
        start(Engine.DUCKDB, BY_TIME);
        project.write("models/wrong.sql", "{{ varve.current(source('raw', 'accounts')) }}");
        project.run("run").exits(1).says("is not a snapshot");
    }
}
