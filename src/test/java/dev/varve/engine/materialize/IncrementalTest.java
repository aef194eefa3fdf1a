package dev.varve.engine.materialize;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.CommandResult;
import dev.varve.testing.Engine;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class IncrementalTest extends MaterializeTestBase {
    /** Runs a model on the rows (1, 1, 1) and (2, 1, 1), and then again on (2, 5, 5) and (3, 5, 5). */
    private CommandResult runTwice(Engine engine, String config) {
        on(engine)
                .sql(
                        "create schema raw; create table raw.batch (id int, a int, b int); insert into raw.batch values (1, 1, 1), (2, 1, 1)");
        model("kept", "materialized='incremental', " + config, "select * from raw.batch")
                .run("run")
                .succeeds();
        return project.sql("delete from raw.batch; insert into raw.batch values (2, 5, 5), (3, 5, 5)")
                .run("run");
    }

    private List<List<Object>> stored() {
        return project.query("select * from analytics.kept order by 1, 2");
    }

    @ParameterizedTest
    @EnumSource
    void aListKeyMatchesOnAllItsParts(Engine engine) {
        runTwice(engine, "unique_key=['id', 'a']").succeeds();
        project.run("run").succeeds();

        assertThat(stored()).containsExactly(row(1, 1, 1), row(2, 1, 1), row(2, 5, 5), row(3, 5, 5));
    }

    @ParameterizedTest
    @EnumSource
    void predicatesLimitWhatIsDeleted(Engine engine) {
        runTwice(engine, "unique_key='id', predicates=['a > 1 -- recent rows']").succeeds();

        assertThat(stored()).hasSize(4);
    }

    @ParameterizedTest
    @EnumSource
    void aMergeWithoutAKeyAppends(Engine engine) {
        runTwice(engine, "incremental_strategy='merge'").succeeds();

        assertThat(stored()).hasSize(4);
    }

    @ParameterizedTest
    @EnumSource
    void bothColumnListsAreRefused(Engine engine) {
        runTwice(
                        engine,
                        "incremental_strategy='merge', unique_key='id', merge_update_columns=['a'], merge_exclude_columns=['b']")
                .exits(1)
                .says("both set");

        assertThat(stored()).containsExactly(row(1, 1, 1), row(2, 1, 1));
    }

    @ParameterizedTest
    @EnumSource
    void aWrongStrategyFailsTheFirstRun(Engine engine) {
        on(engine);
        model("typo", "materialized='incremental', incremental_strategy='mrege'", "select 1 as n");
        model("alien", "materialized='incremental', incremental_strategy='insert_overwrite'", "select 1 as n");

        project.run("run").exits(1).says("mrege", "insert_overwrite");

        assertThat(relations()).isEmpty();
    }

    @Test
    void aTextColumnGrowsToFit() {
        on(Engine.POSTGRES);
        model("kept", "materialized='incremental'", "select cast('ab' as varchar(2)) as word")
                .run("run")
                .succeeds();

        model("kept", "materialized='incremental'", "select cast('abcde' as varchar(5)) as word")
                .run("run")
                .succeeds();

        assertThat(values("select word from analytics.kept order by 1")).containsExactly("ab", "abcde");
        assertThat(result("adapter_response"))
                .isEqualTo(Map.of("_message", "INSERT 0 1", "code", "INSERT", "rows_affected", 1L));
    }

    @Test
    void duckDbMergesWithConditionsAndExpressions() {
        runTwice(Engine.DUCKDB, """
                incremental_strategy='merge', merge_on_using_columns=['id'], merge_returning_columns=['merge_action'],
                merge_insert_condition='DBT_INTERNAL_SOURCE.id < 3', merge_update_condition='DBT_INTERNAL_DEST.a = 1',
                merge_update_set_expressions={'a': 'DBT_INTERNAL_DEST.a + DBT_INTERNAL_SOURCE.a'}""").succeeds();

        assertThat(stored()).containsExactly(row(1, 1, 1), row(2, 6, 5));
    }

    @Test
    void duckDbMergesWithWholeClauses() {
        runTwice(Engine.DUCKDB, """
                incremental_strategy='merge', unique_key='id', merge_clauses={
                  'when_matched': [
                    {'action': 'error', 'condition': ['DBT_INTERNAL_SOURCE.a < 0', 'true'], 'error_message': "it's negative"},
                    {'action': 'update', 'mode': 'explicit', 'update': {'include': ['b']}}],
                  'when_not_matched': [
                    {'by': 'source', 'action': 'update', 'set_expressions': {'a': '0'}},
                    {'action': 'insert', 'mode': 'explicit', 'insert': {'columns': ['id'], 'values': ['DBT_INTERNAL_SOURCE.id']}}]}""").succeeds();
        assertThat(stored()).containsExactly(row(1, 0, 1), row(2, 1, 5), row(3, null, null));

        project.sql("update raw.batch set a = -1").run("run").exits(1).says("it's negative");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            merge_clauses={}                                                                    | needs when_matched
            merge_clauses={'when_matched': 'delete'}                                            | must be a list
            merge_clauses={'when_matched': [{'action': 'upsert'}]}                              | cannot use
            merge_clauses={'when_matched': [{'action': 'delete'}]}, merge_update_columns=['a']  | cannot be set beside
            merge_update_condition=['a > 1']                                                    | must be text
            """)
    void duckDbRefusesMalformedMergeSettings(String setting, String complaint) {
        runTwice(Engine.DUCKDB, "incremental_strategy='merge', unique_key='id', " + setting)
                .exits(1)
                .says(complaint);
    }
}
