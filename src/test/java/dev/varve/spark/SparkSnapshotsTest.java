package dev.varve.spark;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.CommandResult;
import dev.varve.testing.Spark;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is particular to snapshots on Spark. */
class SparkSnapshotsTest {
    @TempDir
    Path folder;

    private TestProject project;

    @AfterEach
    void close() {
        project.close();
    }

    private CommandResult snapshot(String config, String select) {
        return define(config, select).run("snapshot");
    }

    private TestProject define(String config, String select) {
        return project.write("snapshots/things.sql", """
                {%% snapshot things %%}
                {{ config(unique_key='id', strategy='check', check_cols='all'%s) }}
                %s
                {%% endsnapshot %%}""".formatted(config, select));
    }

    @Test
    void aFormatWithoutMergeIsRefused() {
        project = new TestProject(Spark.DELTA, folder);
        snapshot(", file_format='parquet'", "select 1 as id").exits(1).says("parquet", "iceberg or delta");
        project.profile(Map.of("server_side_parameters", Map.of()));
        snapshot("", "select 1 as id").exits(1).says("NOT_SUPPORTED", "parquet", "file_format");

        assertThat(project.query("show tables in analytics")).isEmpty();
    }

    @Test
    void aVolatileSourceIsReadOnceAndAwkwardKeysStayWhole() {
        project = new TestProject(Spark.ICEBERG, folder);
        String key = "a\\b 'it' ${x} 東京";
        String select =
                "select concat('a\\\\b \\'it\\' $', '{x} 東京', id) as id, uuid() as token from range(200) where id = 0 or rand() < 0.5";
        String config = ", hard_deletes='invalidate', partition_by='days(dbt_valid_to)'";
        snapshot(config, select).succeeds();
        snapshot(config, select).succeeds();

        project.run("history check").succeeds();
        project.run(List.of("history", "show", "things", "--key", key + "0"), Map.of())
                .succeeds()
                .says("token: ");
        assertThat(project.query("""
                        select count(*) = (select sum(new_rows + changed_rows) from varve_analytics.things__varve_runs),
                          count(dbt_valid_to) = (select sum(changed_rows + deleted_rows) from varve_analytics.things__varve_runs)
                        from analytics.things""")).containsExactly(row(true, true));
    }

    @Test
    void mapsAreComparedAndStructsGoByTheNamesOfTheirFields() {
        project = new TestProject(Spark.ICEBERG, folder);
        String select = "select 1 as id, map(%s) as tags, array(named_struct(%s)) as sizes";
        snapshot("", select.formatted("'a', 1, 'b', 2", "'width', 1, 'height', 2"))
                .succeeds();
        snapshot("", select.formatted("'b', 2, 'a', 1", "'height', 2, 'width', 1"))
                .succeeds()
                .says("0 changed");
        snapshot("", select.formatted("'a', 1", "'depth', 5, 'height', 4L, 'width', 3"))
                .succeeds()
                .says("1 changed");

        assertThat(
                        project.query(
                                "select sizes[0].width, sizes[0].height, sizes[0].depth, size(tags) from analytics.things order by dbt_valid_from"))
                .containsExactly(row(1, 2, null, 2), row(3, 4, 5, 1));
    }

    @Test
    void aRefusedRunAndADryRunLeaveNothing() {
        project = new TestProject(Spark.ICEBERG, folder);
        snapshot("", "select 1 as id from range(2)").exits(1).says("SNAPSHOT_DUPLICATE_KEY");
        define("", "select 1 as id").run("snapshot --dry-run").succeeds().says("1 new");
        assertThat(project.query("show tables in analytics")).isEmpty();
        assertThat(project.query("show tables in varve_analytics")).isEmpty();

        snapshot("", "select 1 as id, date '2024-01-01' as since").succeeds();
        List<List<Object>> before = project.query("select * from analytics.things");
        snapshot("", "select 1 as id, timestamp_ntz '2024-01-01 10:00' as since")
                .exits(1)
                .says("SNAPSHOT_COLUMN_CONFLICT", "since");
        assertThat(project.query("select * from analytics.things")).isEqualTo(before);
    }

    @Test
    void numbersWidenAndTextDatesTheVersions() {
        project = new TestProject(Spark.ICEBERG, folder);
        String config = ", updated_at='changed', hard_deletes='invalidate'";
        snapshot(
                        config,
                        "select cast(id as int) as id, 1 as grams, 1.25 as fee, '2024-01-01T08:00:00Z' as changed from range(2)")
                .succeeds();
        snapshot(config, "select 1L as id, 9000000000 as grams, 1000.25 as fee, '2024-01-02T08:00:00Z' as changed")
                .succeeds()
                .says("1 changed, 1 deleted");

        assertThat(
                        project.query(
                                "select id, grams, fee, dbt_valid_to like '20%T%Z' from analytics.things order by id, dbt_valid_from"))
                .containsExactly(row(0, 1, 1.25, true), row(1, 1, 1.25, true), row(1, 9_000_000_000L, 1000.25, null));
    }

    @Test
    void weakIsolationIsRefused() {
        project = new TestProject(Spark.ICEBERG, folder);
        snapshot(", tblproperties={'write.merge.isolation-level': 'snapshot'}", "select 1 as id")
                .exits(1)
                .says("NOT_SUPPORTED", "serializable");
    }

    @Test
    void aVersionThatIsInBothTablesStopsAnArchive() {
        project = new TestProject(Spark.ICEBERG, folder);
        for (int day = 0; day < 3; day++) {
            snapshot("", "select 1 as id, " + day + " as day").succeeds();
        }
        project.sql(
                "create table analytics.things_archive as select *, now() as varve_archived_at from analytics.things where day = 0");

        project.run("history archive things --before 2999-01-01 --apply")
                .exits(1)
                .says("SNAPSHOT_DAMAGED", "repair");
        assertThat(project.query("select count(*) from analytics.things")).containsExactly(row(3));
    }

    @Test
    void aDroppedTableStartsANewLog() {
        project = new TestProject(Spark.ICEBERG, folder);
        snapshot("", "select 1 as id").succeeds();
        project.run("history undo things --apply").succeeds();
        project.sql("drop table analytics.things");
        snapshot("", "select 2 as id union all select 3").succeeds();
        project.run("history undo things --apply").succeeds();

        assertThat(project.query("select id from varve_analytics.things__varve_quarantine order by 1"))
                .containsExactly(row(1), row(2), row(3));
        assertThat(project.query("select action, table_rows from varve_analytics.things__varve_runs order by run"))
                .containsExactly(row("snapshot", 2), row("undo", 0));
    }
}
