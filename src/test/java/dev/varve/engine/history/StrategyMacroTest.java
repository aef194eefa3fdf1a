package dev.varve.engine.history;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestWarehouse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StrategyMacroTest extends AccountsFixture {
    @ParameterizedTest
    @EnumSource(Engine.class)
    void aUsersStrategyDecidesWhatChanged(TestWarehouse engine) {
        start(engine, "unique_key: id, strategy: app.longer, hard_deletes: invalidate");
        project.write("macros/longer.sql", """
                {% macro snapshot_longer_strategy(node, old, new, model_config, target_exists) %}
                  {% do return({
                    'unique_key': model_config['unique_key'], 'updated_at': snapshot_get_time(),
                    'row_changed': 'length(' ~ new ~ '.plan) > length(' ~ old ~ '.plan)',
                    'scd_id': snapshot_hash_arguments(['id', 'plan']), 'invalidate_hard_deletes': true}) %}
                {% endmacro %}""");
        snapshot("1 pro 1", "2 team 1");
        snapshot("1 team 1", "2 pro 1").says("0 new, 1 changed");
        snapshot("1 team 1");
        snapshot("1 team 1", "2 team 1");
        assertThat(versions()).containsExactly("1 pro now-now", "1 team now-", "2 team now-now", "2 team now-");
        assertThat(project.query("select count(*) from analytics.accounts where dbt_scd_id = md5(id || '|' || plan)"))
                .containsExactly(row(3));
        assertSound();
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void aStrategyMayWrapTheBuiltInOnes(TestWarehouse engine) {
        start(engine, "unique_key: [id], strategy: both, check_cols: [plan], updated_at: updated_at");
        project.write("macros/both.sql", """
                {% macro snapshot_both_strategy(node, old, new, model_config, target_exists) %}
                  {% set checked = snapshot_check_strategy(node, old, new, model_config, target_exists) %}
                  {% set timed = dbt.snapshot_timestamp_strategy(node, old, new, model_config, target_exists) %}
                  {% do timed.update(row_changed=timed.row_changed ~ ' and ' ~ checked.row_changed) %}
                  {{ return(timed) }}
                {% endmacro %}""");
        snapshot("1 free 1", "2 free 1", "3 free 1");
        snapshot("1 team 2", "2 team 1", "3 free 2");
        assertThat(versions()).containsExactly("1 free 1-2", "1 team 2-", "2 free 1-", "3 free 1-");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void theClockAndTheHashCanBeOverridden(TestWarehouse engine) {
        start(engine, "unique_key: id, strategy: check, check_cols: [plan], hard_deletes: invalidate");
        project.write("macros/own.sql", """
                {% macro snapshot_get_time() %}cast('2024-01-{{ var('day') }}' as timestamp){% endmacro %}
                {% macro default__snapshot_hash_arguments(args) %}concat_ws('/', {{ args | join(', ') }}){% endmacro %}""");
        load("1 free 1", "2 free 1");
        project.run("snapshot --vars '{day: 11}'").succeeds();
        load("1 team 1");
        project.run("snapshot --vars '{day: 12}'").succeeds();
        assertThat(versions()).containsExactly("1 free 11-12", "1 team 12-", "2 free 11-12");
        assertThat(project.query("select max(dbt_scd_id) from analytics.accounts"))
                .containsExactly(row("2/2024-01-11 00:00:00"));
    }

    @Test
    void anOverrideThatCannotTakeEffectIsRefusedByName() {
        start(Engine.DUCKDB, BY_TIME);
        project.write(
                "macros/own.sql", "{% macro duckdb__snapshot_merge_sql(target, source, insert_cols) %}{% endmacro %}");
        project.run("snapshot").exits(1).says("NOT_SUPPORTED", "duckdb__snapshot_merge_sql", "macros/own.sql");
    }

    @Test
    void aStrategyMustReturnAllItsParts() {
        start(Engine.DUCKDB, "unique_key: id, strategy: half");
        project.write(
                "macros/own.sql",
                "{% macro snapshot_half_strategy(a, b, c, d, e) %}{{ return({'unique_key': 'id'}) }}{% endmacro %}");
        project.run("snapshot").exits(1).says("SNAPSHOT_INVALID_SETTING", "updated_at");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void aUsersMaterializationFindsTheMacrosThatItCalls(TestWarehouse engine) {
        start(engine, BY_PLAN + MARKER + ", hard_deletes: new_record");
        project.write("macros/own.sql", """
                {% materialization snapshot, default %}
                  {% set exists, table = get_or_create_relation(this.database, this.schema, this.identifier, 'table') %}
                  {% set strategy = strategy_dispatch('check')(model, 'snapshotted_data', 'source_data', model.config, exists) %}
                  {% if exists %}
                    {% set staged = build_snapshot_staging_table(strategy, sql, table) %}
                    {% set own = ['dbt_change_type', 'dbt_unique_key'] %}
                    {% do create_columns(table, adapter.get_missing_columns(staged, table) | rejectattr('name', 'in', own) | list) %}
                    {% set names = adapter.get_columns_in_relation(table) | map(attribute='quoted') | list %}
                    {% set main = snapshot_merge_sql(target=table, source=staged, insert_cols=names) %}
                    {% do post_snapshot(staged) %}
                  {% else %}
                    {% do check_time_data_types(build_snapshot_table(strategy, sql)) %}
                    {% set main = create_table_as(false, table, build_snapshot_table(strategy, sql)) %}
                  {% endif %}
                  {% call statement('main') %}{{ main }}{% endcall %}
                  {% do adapter.commit() %}
                  {{ return({'relations': [table]}) }}
                {% endmaterialization %}""");
        snapshot("1 free 1", "2 free 1", "3 free 1");
        project.sql("alter table raw.accounts add column seats int");
        snapshot("1 team 2", "3 free 2", "4 free 2");
        snapshot("1 team 2", "3 free 2", "4 free 2");
        assertThat(versions())
                .containsExactly("1 free 1-2", "1 team 2-", "2 free 1-now", "2 free now-", "3 free 1-", "4 free 2-");
        assertSound();
    }
}
