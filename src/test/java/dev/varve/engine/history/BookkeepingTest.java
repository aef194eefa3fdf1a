package dev.varve.engine.history;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BookkeepingTest extends AccountsFixture {
    @ParameterizedTest
    @EnumSource
    void aNewerFormatIsRefused(Engine engine) {
        start(engine, BY_TIME);
        snapshot("1 free 1");
        project.sql("update varve_analytics.accounts__varve_runs set format = 2");
        load("1 team 2");
        project.run("snapshot").exits(1).says("SNAPSHOT_NEWER_FORMAT");
        project.run("history undo accounts --apply").exits(1).says("SNAPSHOT_NEWER_FORMAT");
        assertThat(versions()).containsExactly("1 free 1-");
    }

    @Test
    void aRoleThatMayWriteOnlyTheSnapshotsSchemaIsEnough() {
        start(Engine.POSTGRES, BY_TIME);
        String role = "writer_" + UUID.randomUUID().toString().replace("-", "");
        project.sql("""
                create role %1$s; create schema analytics; grant all on schema analytics to %1$s;
                grant usage on schema raw to %1$s; grant select on raw.accounts to %1$s""".formatted(role));
        try {
            project.profile(Map.of("role", role));
            snapshot("1 free 1");
            project.profile(Map.of());
            snapshot("1 team 2");
            project.profile(Map.of("role", role));
            project.run("history undo accounts --apply").succeeds();
            assertThat(versions()).containsExactly("1 free 1-");
            assertThat(project.query(
                            "select distinct schemaname from pg_tables where tablename like 'accounts__varve%'"))
                    .containsExactly(row("analytics"));
        } finally {
            project.sql("drop owned by %1$s cascade; drop role %1$s".formatted(role));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSnapshotThatBecomesAModelKeepsItsTableAndItsArchive(Engine engine) {
        start(engine, BY_TIME + ", snapshot_meta_column_names: {dbt_scd_id: version_id}");
        snapshot("1 free 1");
        snapshot("1 team 2");
        project.run("history archive accounts --before 2024-02-01 --apply").succeeds();
        project.delete("snapshots/accounts.yml")
                .write("models/accounts.sql", "select 1 as id")
                .write("seeds/accounts_archive.csv", "id\n1\n");
        project.run("build --full-refresh").exits(1).says("SNAPSHOT_PROTECTED");
        assertThat(project.results()).isEqualTo(Map.of("accounts", "error", "accounts_archive", "error"));
        assertThat(versions()).containsExactly("1 team 2-");

        project.sql("drop table analytics.accounts; create table analytics.accounts (id int)");
        project.run("run").succeeds();
    }

    @ParameterizedTest
    @EnumSource
    void aFailingHookLeavesNoEntryInTheLog(Engine engine) {
        start(engine, BY_TIME);
        snapshot("1 free 1");
        configure(BY_TIME + ", post_hook: 'select * from nowhere'");
        project.run("snapshot").exits(1);
        assertThat(project.query("select count(*) from varve_analytics.accounts__varve_runs"))
                .containsExactly(row(1));
    }
}
