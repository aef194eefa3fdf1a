package dev.varve.engine.materialize;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A run opens the DuckDB file anew, so the index has not been loaded when the old rows are deleted. */
class UniqueIndexTest extends MaterializeTestBase {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "unique_key='id'",
                "unique_key=['id']",
                "incremental_strategy='microbatch', event_time='seen', batch_size='day', begin='2024-01-01'"
            })
    void anIncrementReplacesARowWhoseKeyIsIndexed(String strategy) {
        on(Engine.DUCKDB);
        model(
                "kept",
                "materialized='incremental', indexes=[{'columns': ['id'], 'unique': true}], " + strategy,
                "select 1 as id, timestamp '2024-01-01 12:00:00' as seen, '{{ var('word') }}' as word");
        String run = "run --event-time-start 2024-01-01 --event-time-end 2024-01-02 --vars ";
        project.run(run + "'{word: old}'").succeeds();
        project.run(run + "'{word: new}'").succeeds();

        assertThat(values("select word from analytics.kept")).containsExactly("new");
    }
}
