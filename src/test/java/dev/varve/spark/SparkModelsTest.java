package dev.varve.spark;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Spark;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** dbt-spark's configs, on Iceberg. */
class SparkModelsTest {
    @TempDir
    Path folder;

    private TestProject project;

    @BeforeEach
    void open() {
        project = new TestProject(Spark.ICEBERG, folder);
    }

    @AfterEach
    void close() {
        project.close();
    }

    @Test
    void awkwardTextArrivesIntactInSeedsAndKeys() {
        String awkward = "a\\b\\n 'it''s' \"so\" ${env:HOME}; -- 東京 😀";
        project.write("seeds/notes.csv", "note,n\n\"" + awkward.replace("\"", "\"\"") + "\",1\n")
                .write("models/merged.sql", """
                        {{ config(materialized='incremental', incremental_strategy='merge', unique_key='note') }}
                        select note, n + {{ 1 if is_incremental() else 0 }} as n from {{ ref('notes') }}""")
                .write("models/shown.sql", "select * from {{ ref('merged') }}");

        project.run("build").succeeds();
        project.run("build").succeeds();

        assertThat(project.query("select * from analytics.shown")).containsExactly(row(awkward, 2));
    }

    @Test
    void aTableGetsItsFormatPartitionsPlaceAndProperties() {
        project.write("models/events.sql", """
                        {{ config(materialized='table', file_format='iceberg', partition_by=['days(made_at)', 'region'],
                          location_root=var('root'), tblproperties={'team': "it's ours"}) }}
                        select timestamp '2024-01-01' as made_at, 'north' as region""")
                .run("run --vars '{root: " + folder.resolve("files") + "}'")
                .succeeds();

        assertThat(project.query("describe table extended analytics.events").toString())
                .contains("days(made_at)", "team=it's ours", "iceberg");
        assertThat(folder.resolve("files/events/data")).isDirectory();
    }

    @Test
    void eachIncrementalStrategyKeepsWhatItShould() {
        for (String strategy : List.of("append", "merge", "insert_overwrite")) {
            project.write("models/by_" + strategy + ".sql", """
                    {{ config(materialized='incremental', incremental_strategy='%s', unique_key='id', partition_by='part') }}
                    select * from values {{ "(2, 'b', 2)" if is_incremental() else "(1, 'a', 1), (2, 'b', 1), (3, 'b', 1)" }} as t (id, part, run)""".formatted(strategy));
        }
        project.run("run").succeeds();
        project.run("run").succeeds();

        String rows = "select id, run from analytics.by_%s order by 1, 2";
        assertThat(project.query(rows.formatted("append"))).containsExactly(row(1, 1), row(2, 1), row(2, 2), row(3, 1));
        assertThat(project.query(rows.formatted("merge"))).containsExactly(row(1, 1), row(2, 2), row(3, 1));
        assertThat(project.query(rows.formatted("insert_overwrite"))).containsExactly(row(1, 1), row(2, 2));
    }

    @Test
    void aMicrobatchReplacesOnlyItsOwnDay() {
        project.sql(
                        "create schema raw; create table raw.events as select timestamp '2024-01-01 10:00' + make_dt_interval(id) as made_at, 1 as n from range(2)")
                .write(
                        "models/sources.yml",
                        "sources: [{name: raw, tables: [{name: events, config: {event_time: made_at}}]}]")
                .write("models/daily.sql", """
                        {{ config(materialized='incremental', incremental_strategy='microbatch', event_time='made_at', batch_size='day',
                          begin='2024-01-01', partition_by='days(made_at)') }}
                        select * from {{ source('raw', 'events') }}""");
        project.run("run --event-time-start 2024-01-01 --event-time-end 2024-01-03")
                .succeeds();
        project.sql("update raw.events set n = 2");
        project.run("run --event-time-start 2024-01-02 --event-time-end 2024-01-03")
                .succeeds();

        assertThat(project.query("select n from analytics.daily order by made_at"))
                .containsExactly(row(1), row(2));
    }

    @Test
    void whatSparkLacksIsRefusedByName() {
        Map<String, String> refusals = Map.of(
                "materialized='incremental', incremental_strategy='delete+insert', unique_key='id'", "delete+insert",
                "materialized='materialized_view'", "materialized view",
                "materialized='external'", "external",
                "materialized='table', grants={'select': ['readers']}", "grants",
                "materialized='incremental', incremental_strategy='merge', file_format='parquet'", "format parquet",
                "materialized='incremental', incremental_strategy='microbatch', event_time='at', batch_size='day', begin='2024-01-01'",
                        "partition_by",
                "materialized='table', pre_hook='begin'", "transactions");
        refusals.forEach((config, name) -> project.write(
                        "models/wanted.sql", "{{ config(" + config + ") }} select 1 as id, now() as at")
                .run("run")
                .exits(1)
                .says(name));

        assertThat(project.query("show tables in analytics")).isEmpty();
    }

    @Test
    void malformedJsonFailsASeed() {
        project.write("seeds/carts.csv", "id,items\n1,\"[1, 2]\"\n2,\"[1, \"\n")
                .write("seeds/carts.yml", "seeds: [{name: carts, config: {column_types: {items: array<int>}}}]")
                .run("seed")
                .exits(1)
                .says("carts.csv:3", "items");

        assertThat(project.query("show tables in analytics")).isEmpty();
    }

    @Test
    void reservedAndLongNamesWork() {
        String start = "a_name_that_goes_on_and_on_".repeat(3);
        project.write(
                        "dbt_project.yml",
                        "name: app\nprofile: app\nquoting: {identifier: true}\nseeds: {+quote_columns: true}")
                .write("seeds/select.csv", "from,it's `odd`,größe\n1,2,3\n");
        for (String end : List.of("1", "2")) {
            project.write(
                    "models/" + start + end + ".sql",
                    "{{ config(materialized='table') }} select *, " + end + " as n from {{ ref('select') }}");
        }
        project.run("build").succeeds();

        assertThat(project.query(
                        "select `from`, `it's ``odd```, `größe`, n from analytics.%1$s1 union all select * from analytics.%1$s2"
                                .formatted(start)))
                .containsExactlyInAnyOrder(row(1, 2, 3, 1), row(1, 2, 3, 2));
    }
}
