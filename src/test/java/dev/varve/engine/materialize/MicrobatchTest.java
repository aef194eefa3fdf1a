package dev.varve.engine.materialize;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MicrobatchTest extends MaterializeTestBase {
    private static final String THREE_DAYS = "run --event-time-start 2024-03-01 --event-time-end 2024-03-04";

    /** A batch fails where its {@code n} is not a number. */
    private void clicks(Engine engine, String config) {
        on(engine)
                .write(
                        "models/sources.yml",
                        "sources: [{name: raw, tables: [{name: clicks, config: {event_time: seen_at}}]}]")
                .sql("""
                        create schema raw; create table raw.journal (entry text); create table raw.clicks (seen_at timestamp, n text);
                        insert into raw.clicks values ('2024-03-01', '1'), ('2024-03-02', '2'), ('2024-03-03', '3')""");
        model("daily", """
                materialized='incremental', incremental_strategy='microbatch', event_time='seen_at',
                unique_key='seen_at' if target.type == 'postgres' else none,""" + config, "select seen_at, cast(n as int) as n from {{ source('raw', 'clicks') }}");
    }

    private List<?> batches(String which) {
        return (List<?>) ((Map<?, ?>) result("batch_results")).get(which);
    }

    @ParameterizedTest
    @EnumSource
    void retryRunsOnlyTheFailedBatchEvenAfterAFullRefresh(Engine engine) {
        clicks(engine, "batch_size='day', begin='2024-03-01'");
        project.sql("update raw.clicks set n = 'x' where n = '2'");

        project.run(THREE_DAYS + " --full-refresh").exits(1).says("PARTIAL SUCCESS (2/3)");
        assertThat(result("status")).isEqualTo("partial success");
        assertThat(batches("failed")).singleElement().asString().contains("2024-03-02");

        project.sql("update raw.clicks set n = '20'").run("retry").succeeds();
        assertThat(values("select n from analytics.daily order by seen_at")).containsExactly(1L, 20L, 3L);
        assertThat(batches("successful")).hasSize(3);
    }

    @Test
    void aFailedFirstBatchSkipsTheOthers() {
        clicks(Engine.DUCKDB, "batch_size='day', begin='2024-03-01'");

        project.sql("update raw.clicks set n = 'x' where n = '1'")
                .run(THREE_DAYS)
                .exits(1)
                .says("The batch 2024-03-01 failed");

        assertThat(batches("failed")).hasSize(3);
        assertThat(relations()).isEmpty();
    }

    @Test
    void preHooksRunWithTheFirstBatchAndPostHooksWithTheLast() {
        String note = "\"insert into raw.journal values ('{{ model.batch.id }}')\"";
        clicks(Engine.DUCKDB, "batch_size='day', begin='2024-03-01', pre_hook=" + note + ", post_hook=" + note);

        project.run(THREE_DAYS).succeeds();

        assertThat(values("select entry from raw.journal")).containsExactly("20240301", "20240303");
        assertThat(project.read("target/compiled/app/models/daily/daily_2024-03-02.sql"))
                .contains("2024-03-03 00:00:00");
    }

    @Test
    void theFirstRunStartsAtBeginAndLaterOnesLookBack() {
        clicks(Engine.DUCKDB, "batch_size='year', begin='2020-06-15', lookback=2");

        project.run("run").succeeds();
        assertThat(batches("successful").get(0)).asString().startsWith("[2020-01-01");

        project.run("run").succeeds();
        assertThat(batches("successful")).hasSize(3);
        assertThat(values("select count(*) from analytics.daily")).containsExactly(3L);
    }

    @Test
    void aProjectsOwnStrategyRunsInBatchesOnlyWhenAsked() {
        clicks(Engine.DUCKDB, "batch_size='day', begin='2024-03-01'");
        project.write(
                "macros/own.sql",
                "{% macro get_incremental_microbatch_sql(args) %}{{ get_incremental_append_sql(args) }}{% endmacro %}");

        project.run(THREE_DAYS).succeeds();
        assertThat(result("batch_results")).isNull();

        settings("flags: {require_batched_execution_for_custom_microbatch_strategy: true}")
                .run(THREE_DAYS)
                .succeeds();
        assertThat(batches("successful")).hasSize(3);
    }
}
