package dev.varve.engine.history;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RunTest extends AccountsFixture {
    @ParameterizedTest
    @EnumSource
    void aDryRunCountsAndWritesNothing(Engine engine) {
        start(engine, BY_PLAN + ", hard_deletes: invalidate, pre_hook: 'delete from raw.accounts where id = 9'");
        load("1 free 1", "2 free 1", "9 free 1");
        project.run("snapshot --dry-run").succeeds().says("dry run: 3 new, 0 changed, 0 deleted");
        assertThat(project.query("select 1 from information_schema.schemata where schema_name like '%analytics'"))
                .isEmpty();

        snapshot("1 free 1", "2 free 1");
        List<List<Object>> before = everything();
        project.sql(
                "alter table raw.accounts add column seats int; alter table raw.accounts alter column id type bigint");
        configure(BY_PLAN + MARKER + ", hard_deletes: new_record");
        load("1 team 2", "3 free 2");
        project.run("snapshot --dry-run").succeeds().says("1 new, 1 changed, 1 deleted");
        assertThat(everything()).isEqualTo(before);
        project.run("snapshot").succeeds().says("1 new, 1 changed, 1 deleted");
        load("1 a 3", "1 b 3");
        project.run("snapshot --dry-run").exits(1).says("SNAPSHOT_DUPLICATE_KEY");
    }

    @ParameterizedTest
    @EnumSource
    void aRepeatedKeyIsRefusedEvenIfNothingChanged(Engine engine) {
        start(engine, BY_TIME);
        snapshot("1 free 1", "2 free 1");
        load("1 free 1", "1 free 1");
        project.run("snapshot").exits(1).says("SNAPSHOT_DUPLICATE_KEY", "on_duplicate_key");
        load("3 free 1", "3 free 1");
        project.run("snapshot").exits(1).says("SNAPSHOT_DUPLICATE_KEY");
    }

    @ParameterizedTest
    @EnumSource
    void theSourceIsReadOnce(Engine engine) {
        start(engine, BY_TIME);
        project.sql("create sequence raw.reads")
                .delete("snapshots/accounts.yml")
                .write("snapshots/accounts.sql", """
                {% snapshot accounts %}
                {{ config(unique_key='id', strategy='check', check_cols='all', hard_deletes='invalidate') }}
                select nextval('raw.reads') as id, 'free' as plan
                {% endsnapshot %}""");
        project.run("snapshot").succeeds();
        project.run("snapshot").succeeds();
        assertThat(versions()).containsExactly("1 free now-now", "2 free now-");
    }

    @ParameterizedTest
    @EnumSource
    void changesOnOneDateKeepDistinctIds(Engine engine) {
        start(engine, BY_PLAN);
        project.sql("alter table raw.accounts alter column updated_at type date");
        for (String plan : List.of("free", "team", "free", "team")) {
            snapshot("1 " + plan + " 1");
        }
        assertThat(project.query("select count(distinct dbt_scd_id), count(dbt_valid_to) from analytics.accounts"))
                .containsExactly(row(4, 3));
        List<List<Object>> before = everything();
        snapshot("1 pro 1");
        project.run("history undo accounts --apply").succeeds();
        assertThat(everything()).isEqualTo(before);
        assertSound();
    }

    @ParameterizedTest
    @EnumSource
    void aDeletionIsWrittenLikeTheTextThatDatesTheVersions(Engine engine) {
        start(engine, BY_TIME + ", hard_deletes: invalidate");
        project.sql(
                "drop table raw.accounts; create table raw.accounts as select 1 as id, '2024-01-01T08:00:00Z' as updated_at");
        project.run("snapshot").succeeds();
        project.sql("delete from raw.accounts").run("snapshot").succeeds();
        assertThat(project.query("select dbt_valid_to like '20__-__-__T%Z' from analytics.accounts"))
                .containsExactly(row(true));
        project.run("history show accounts --as-of 2024-01-01T08:00:00Z --output csv")
                .succeeds()
                .says("\n1,");
    }

    @ParameterizedTest
    @EnumSource
    void columnsWithAwkwardNamesAndTypesAreRecorded(Engine engine) {
        start(engine, "unique_key: id, strategy: check, check_cols: all, hard_deletes: new_record");
        project.sql("""
                alter table raw.accounts add column rowid int; alter table raw.accounts add column "100% sure" json;
                alter table raw.accounts add column "source" int[]; alter table raw.accounts add column "version" text""");
        snapshot("1 free 1", "2 free 1", "3 free 1");
        project.sql("update raw.accounts set \"100% sure\" = '{}' where id = 1; delete from raw.accounts where id = 2");
        project.run("snapshot").succeeds().says("1 changed, 1 deleted");
        assertThat(versions())
                .containsExactly("1 free now-now", "1 free now-", "2 free now-now", "2 free now-", "3 free now-");
        project.run("history diff accounts --from 2024-01-01 --to 2999-01-01")
                .succeeds()
                .says("added");
        project.run("history undo accounts --apply").succeeds();
        assertThat(versions()).containsExactly("1 free now-", "2 free now-", "3 free now-");
    }

    @ParameterizedTest
    @EnumSource
    void aValueThatTheColumnCannotHoldIsRefused(Engine engine) {
        start(engine, BY_TIME);
        project.sql("alter table raw.accounts add column seats bigint");
        snapshot("1 free 1");
        project.sql("alter table raw.accounts alter column seats type double precision");
        project.sql("update raw.accounts set seats = 2, updated_at = '2024-01-02'")
                .run("snapshot")
                .succeeds();
        project.sql("update raw.accounts set seats = 2.5, updated_at = '2024-01-03'");
        project.run("snapshot").exits(1).says("SNAPSHOT_COLUMN_CONFLICT", "seats");
    }

    @ParameterizedTest
    @EnumSource
    void indexesAndCommentsSurviveAMigration(Engine engine) {
        String indexed = BY_TIME + ", indexes: [{columns: [id]}], persist_docs: {relation: true}";
        start(engine, indexed);
        project.sql("alter table raw.accounts add column seats int");
        snapshot("1 free 1", "2 free 1");
        project.sql("alter table raw.accounts alter column seats type bigint");
        configure(indexed + MARKER + ", hard_deletes: new_record");
        snapshot("1 team 2");
        configure(
                indexed + MARKER + ", hard_deletes: new_record, snapshot_meta_column_names: {dbt_scd_id: version_id}");
        project.run("history migrate accounts --apply").succeeds();
        assertThat(versions()).containsExactly("1 free 1-2", "1 team 2-", "2 free 1-now", "2 free now-");
        assertThat(project.query("select count(*) from pg_catalog.pg_indexes where tablename = 'accounts'"))
                .containsExactly(row(1));
    }

    @Test
    void wideningRebuildsNestedViewsAsTheyWere() {
        start(Engine.POSTGRES, BY_TIME);
        snapshot("1 free 1");
        project.sql("""
                create view raw.ids with (security_barrier) as select id from analytics.accounts;
                create materialized view raw.kept as select * from raw.ids;
                create index on raw.kept (id);
                comment on column raw.ids.id is 'It''s the key';
                grant select on raw.ids to public;
                alter table raw.accounts alter column id type bigint""");
        snapshot("5000000000 free 1");
        assertThat(project.query("""
                        select (select max(id) from raw.ids), col_description('raw.ids'::regclass, 1),
                            has_table_privilege('public', 'raw.ids', 'select'), cast(reloptions as text),
                            (select count(*) from pg_indexes where tablename = 'kept')
                        from pg_class where oid = 'raw.ids'::regclass"""))
                .containsExactly(row(5000000000L, "It's the key", true, "{security_barrier=true}", 1));
    }

    @ParameterizedTest
    @EnumSource
    void anEmptyRunMakesTheTableAndAddsColumns(Engine engine) {
        start(engine, BY_TIME);
        load("1 free 1");
        project.run("snapshot --empty").succeeds();
        assertThat(versions()).isEmpty();
        snapshot("1 free 1");
        project.sql("alter table raw.accounts add column seats int")
                .run("snapshot --empty")
                .succeeds();
        assertThat(project.query("select id, seats from analytics.accounts")).containsExactly(row(1, null));
    }

    @ParameterizedTest
    @EnumSource
    void aSampleDeletesNothing(Engine engine) {
        start(engine, BY_TIME + ", hard_deletes: invalidate");
        project.write(
                "models/sources.yml",
                "sources: [{name: raw, tables: [{name: accounts, config: {event_time: updated_at}}]}]");
        snapshot("1 free 1");
        project.run("build --sample '3 days'").succeeds();
        assertThat(versions()).containsExactly("1 free 1-");
    }

    @ParameterizedTest
    @EnumSource
    void modelsReadATableThatDbtBeganInTheTargetsSchema(Engine engine) {
        start(engine, BY_TIME);
        snapshot("1 free 1");
        project.write(
                        "snapshots/accounts.yml",
                        "snapshots: [{name: accounts, relation: \"source('raw', 'accounts')\"}]")
                .write(
                        "dbt_project.yml",
                        "{name: app, profile: app, snapshots: {+schema: vault, +unique_key: id, +strategy: check, +check_cols: all}}")
                .write("models/copy.sql", "select * from {{ ref('accounts') }}");
        project.run("run").succeeds();
        assertThat(versions("analytics.copy")).containsExactly("1 free 1-");
    }

    @ParameterizedTest
    @EnumSource
    void aMarkerThatDbtUsedIsToldFromAVersionThatEndsAtTheSameTime(Engine engine) {
        start(engine, BY_TIME);
        snapshot("1 free 1", "2 free 1");
        project.sql("update raw.accounts set updated_at = '2999-12-31' where id = 1");
        project.run("snapshot").succeeds();
        project.sql(
                "drop schema varve_analytics cascade; update analytics.accounts set dbt_valid_to = '2999-12-31' where id = 2");
        project.run("snapshot").succeeds().says("0 new, 0 changed");
        assertThat(versions()).containsExactly("1 free 1-now", "1 free now-", "2 free 1-");
    }

    @Test
    void aPartitionedTableHasOnlyTheRightRowsClosed() {
        start(Engine.POSTGRES, BY_TIME);
        project.sql("""
                create schema analytics;
                create table analytics.accounts (like raw.accounts, dbt_scd_id text, dbt_updated_at timestamp,
                    dbt_valid_from timestamp, dbt_valid_to timestamp) partition by list (id);
                create table analytics.one partition of analytics.accounts for values in (1);
                create table analytics.rest partition of analytics.accounts default""");
        snapshot("1 free 1", "2 free 1");
        snapshot("1 team 2", "2 free 1");
        assertThat(versions()).containsExactly("1 free 1-2", "1 team 2-", "2 free 1-");
        project.run("history archive accounts --before 2024-02-01 --apply").succeeds();
        assertThat(versions()).containsExactly("1 team 2-", "2 free 1-");
    }
}
