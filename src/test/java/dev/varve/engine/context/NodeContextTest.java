package dev.varve.engine.context;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import java.util.Map;
import org.junit.jupiter.api.Test;

class NodeContextTest extends ContextTestBase {
    @Test
    void configReadsTheSettledSettings() {
        assertThat(compile("""
                {{- config(owner='sales', meta={'tier': 1}, persist_docs={'columns': true}) -}}
                {{ config.require('owner') }} {{ config.get('absent', 'fallback') }} {{ config.get('unique_key', 'known') }}
                {{ config.meta_require('tier') }} {{ config.meta_get('owner') }} {{ config.model.name }}
                {{ config.persist_relation_docs() }} {{ config.persist_column_docs() }}""")).isEqualTo("""
                sales fallback None
                1 None probe
                False True""");
    }

    @Test
    void aRequiredOrInvalidSettingFailsTheNode() {
        project()
                .write("models/lacking.sql", "select {{ config.require('owner') }}")
                .write(
                        "models/wrong.sql",
                        "{{ config(kind='c') }}{{ config.require('kind', validation.any('a', 'b')) }}")
                .run("run")
                .exits(1)
                .says("CONFIG_REQUIRED", "config(owner=", "INVALID_VALUE", "'c' is not one of ['a', 'b']");
    }

    @Test
    void modelLeavesOutWhatIsUnsetAndGraphDoesNot() {
        project().write("models/probe.yml", "models: [{name: probe, columns: [{name: id, data_type: string}]}]");

        assertThat(compile("""
                {% if execute %}
                {{ 'alias' in model.config }} {{ 'alias' in graph.nodes[model.unique_id].config }}
                {{- ' ' ~ model.columns.id.data_type }} {{ selected_resources }}
                {% endif %}""")).isEqualTo("False True TEXT ['model.app.probe']");
    }

    @Test
    void everyNodeCanBeWrittenAsJson() {
        project().write("models/probe.yml", "models: [{name: probe, deprecation_date: '2999-01-01 00:00:00+00:00'}]");

        assertThat(compile("{{ fromjson(tojson([model, graph]))[0].deprecation_date }}"))
                .isEqualTo("2999-01-01T00:00:00+00:00");
    }

    @Test
    void aMissingVarIsNoneWhileParsingAndAnErrorWhileRunning() {
        project()
                .write("models/orders.sql", "select {{ var('absent') }}")
                .run("parse")
                .succeeds();

        project().run("run").exits(1).says("VAR_MISSING");
    }

    @Test
    void templatesWarnAndFailOnPurpose() {
        operate("{{ exceptions.raise_compiler_error('No ' ~ 1) }}").exits(1).says("No 1 [RAISED_BY_TEMPLATE]");
        operate("{{ exceptions.missing_config(model, 'owner') }}").exits(1).says("macro.app.probe", "CONFIG_REQUIRED");
        operate("{{ dates_in_range('2024-01-01') }}").exits(1).says("RAISED_BY_TEMPLATE", "'%Y%m%d'");
        operate("{{ exceptions.warn('Mind the gap') }}").succeeds();
        project().run("run-operation probe").succeeds().says("WARNING", "Mind the gap");
        project().run("--warn-error run-operation probe").exits(1).says("Mind the gap");
    }

    @Test
    void datesAreListedInTheTemplate() {
        assertThat(evaluate("", "partition_range('20240228,20240301')"))
                .containsExactly("['20240228', '20240229', '20240301']");
    }

    @Test
    void theArgumentsOfAGenericTestAreRenderedAtEveryDepth() {
        settings("vars: {limit: 3}")
                .write("models/orders.sql", "select 1 as id")
                .write("tests/generic/shown.sql", """
                        {% test shown(model, column_name, other, nested) -%}
                        {{ model }} | {{ column_name }} | {{ other.name }} | {{ nested }}
                        {%- endtest %}""")
                .write("models/orders.yml", """
                        models:
                          - name: orders
                            data_tests:
                              - shown:
                                  name: the_test
                                  arguments:
                                    column_name: var(id)
                                    other: ref('orders')
                                    nested: [{most: "{{ var('limit') }}"}, "var('limit')", sum(id)]
                                  config: {where: id > 0}""")
                .run("compile")
                .succeeds();

        assertThat(project().read("target/compiled/app/models/orders.yml/the_test.sql"))
                .isEqualTo("(select * from \"warehouse\".\"analytics\".\"orders\" where id > 0) dbt_subquery"
                        + " | var(id) | orders | [{'most': 3}, 3, 'sum(id)']");
    }

    @Test
    void allThreadsShareOneGraphAndLoseNoneOfTheirWritesToIt() {
        settings("on-run-end: \"{{ print('kept ' ~ graph.cache | length ~ ' ' ~ graph.calls | length) if execute }}\"")
                .profile(Map.of("threads", 8L));
        for (int i = 0; i < 16; i++) {
            project().write("models/writer_" + i + ".sql", """
                    {% for i in range(500) %}
                      {%- do graph.setdefault('cache', {}).update({this.name ~ ' ' ~ i: i}) %}
                      {%- do graph.setdefault('calls', []).append(i) %}
                    {%- endfor %} select 1""");
        }

        project().run("run").succeeds().says("kept 8000 8000");
    }

    @Test
    void resultsAndTheirPartsTurnIntoDicts() {
        settings("on-run-end: '{{ report(results) }}'")
                .write("models/orders.sql", "select 1 as id")
                .write("macros/report.sql", """
                        {% macro report(results) %}{% for result in results %}
                          {% do print([
                            result.node.to_dict().compiled_code, result.node.identifier, result.node.config.materialized,
                            result.timing[0].started_at.year is number, result.timing[0].to_dict().started_at is string,
                            fromjson(tojson(result.to_dict())).timing | length
                          ]) %}
                        {% endfor %}{% endmacro %}""")
                .run("run")
                .succeeds()
                .says("['select 1 as id', 'orders', 'view', True, True, 2]");
    }

    @Test
    void aSettingThatAResultsNodeLacksIsNone() {
        settings(
                        "on-run-end: '{% for r in results %}{{ print([r.node.config.absent, r.node.config.get(\"absent\", 1)]) }}{% endfor %}'")
                .write("models/orders.sql", "select 1 as id")
                .run("run")
                .succeeds()
                .says("[None, 1]");
    }

    @Test
    void packagesReadTheProjectsSettingsThroughRefWithoutItsPassword() {
        project(Engine.POSTGRES).profile(Map.of("password", "a-long-password"));
        install("tools", "");
        settings("vars: {region: north}");

        assertThat(evaluate(
                        "{% set settings = builtins.ref.config %}",
                        "settings.dependencies['tools'].version",
                        "settings.vars.to_dict()",
                        "settings.args.which",
                        "'a-long' in adapter.config | string"))
                .containsExactly("2.0", "{'region': 'north'}", "run-operation", "False");
    }

    @Test
    void theDatabaseSeesTheQueryComment() {
        project(Engine.POSTGRES)
                .write("models/seen.sql", "{{ config(materialized='table') }} select current_query() as sent")
                .run("run")
                .succeeds();
        assertThat(
                        project()
                                .query(
                                        "select sent like '/* {\"app\": \"dbt\", %\"node_id\": \"model.app.seen\"} */%' from analytics.seen"))
                .containsExactly(row(true));

        settings("query-comment: {comment: '{{ label(node) }}', append: true}")
                .write(
                        "macros/label.sql",
                        "{% macro label(node) %}{{ return('for ' ~ node.identifier ~ ' */') }}{% endmacro %}")
                .run("run")
                .succeeds();
        assertThat(project().query("select sent like '%/* for seen * / */%' from analytics.seen"))
                .containsExactly(row(true));
    }

    @Test
    void aMetricKnowsWhatItIsMadeOf() {
        project()
                .write("models/orders.sql", "select 1 as id, current_date as day")
                .write("models/metricflow_time_spine.sql", "select current_date as date_day")
                .write("models/metrics.yml", """
                        semantic_models:
                          - name: orders
                            model: ref('orders')
                            defaults: {agg_time_dimension: day}
                            entities: [{name: id, type: primary}]
                            dimensions: [{name: day, type: time, type_params: {time_granularity: day}}]
                            measures: [{name: placed, agg: count, expr: id}]
                        metrics:
                          - {name: placed, label: Placed, type: simple, type_params: {measure: placed}}
                          - {name: doubled, label: Twice, type: derived, type_params: {expr: placed * 2, metrics: [placed]}}""");

        assertThat(compile("""
                {% set doubled = metric('doubled') %}
                {{ doubled }} {{ doubled.label }} {{ doubled.base_metric_dependency() }} {{ doubled.derived_metric_dependency_depth() }}""")).isEqualTo("doubled Twice ['placed'] [{'doubled': 1}]");
    }

    @Test
    void aVarThatIsNamedAsASecretIsMasked() {
        project()
                .write("models/m.sql", "{{ log(var('DBT_ENV_SECRET_PIN'), true) }} select 1")
                .run("run --vars '{DBT_ENV_SECRET_PIN: swordfish}'")
                .succeeds()
                .neverSays("swordfish");

        assertThat(project().read("target/run_results.json")).doesNotContain("swordfish");
    }
}
