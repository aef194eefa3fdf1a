package dev.varve.engine.context;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ReferencesTest extends ContextTestBase {
    private static final String EPHEMERAL = "{{ config(materialized='ephemeral') }}\n";

    @Test
    void aRefThatParsingDidNotReachGetsTheLineToAdd() {
        project()
                .write("models/orders.sql", "select 1 as id")
                .write("models/late.sql", "select 1\n{% if execute %} from {{ ref('orders') }}{% endif %}")
                .run("run -s late")
                .exits(1)
                .says("REFERENCE_NOT_DECLARED", "models/late.sql:2", "-- depends_on: {{ ref('orders') }}");
    }

    @Test
    void anOperationIsToldWhyItsRefFails() {
        project()
                .write("models/orders.sql", "select 1 as id")
                .write("models/old.sql", "{{ config(enabled=false) }} select 1")
                .write("models/inlined.sql", EPHEMERAL + "select 1");

        operate("{{ ref('ordres') }}").exits(1).says("REFERENCE_NOT_FOUND", "Did you mean 'orders'");
        operate("{{ ref('old') }}").exits(1).says("REFERENCE_NOT_FOUND", "disabled");
        operate("{{ ref('inlined') }}").exits(1).says("EPHEMERAL_IN_OPERATION");
        operate("{{ source('raw') }}").exits(1).says("TEMPLATE_ARGUMENTS", "source('source_name', 'table_name')");
        operate("{{ ref(['orders']) }}").exits(1).says("TEMPLATE_TYPE");
    }

    @Test
    void refTakesAPackageAndAVersion() {
        install("tools", "")
                .write("dbt_packages/tools/models/days.sql", "select 1")
                .write("models/orders_v1.sql", "select 1")
                .write("models/orders_v2.sql", "select 2")
                .write("models/orders.yml", "models: [{name: orders, latest_version: 1, versions: [{v: 1}, {v: 2}]}]");

        assertThat(compile("{{ ref('tools', 'days').name }} {{ ref('orders').name }} {{ ref('orders', v=2).name }}"
                        + " {{ ref('app', 'orders', version='2').name }}"))
                .isEqualTo("days orders_v1 orders_v2 orders_v2");
        assertThat(project().run("compile").output()).containsOnlyOnce("Try ref('orders', v='2')");
    }

    @ParameterizedTest
    @EnumSource
    void ephemeralModelsAreInjectedOnceAndInOrder(Engine engine) {
        project(engine)
                .write("models/base.sql", EPHEMERAL + "select 2 as n -- a closing comment")
                .write(
                        "models/twice.sql",
                        EPHEMERAL + "with b as (select * from {{ ref('base') }}) select n * 2 as n from b")
                .write("models/counted.sql", """
                        /* counts /* up */ with care */
                        -- with a start
                        WITH RECURSIVE steps(n) as (
                            select n from {{ ref('base') }}
                            union all
                            select n + 1 from steps where n < (select n from {{ ref('twice') }})
                        )
                        select sum(n) as total from steps""")
                .run("run")
                .succeeds();

        assertThat(project().query("select total from analytics.counted")).containsExactly(row(9));
        assertThat(project().read("target/compiled/app/models/counted.sql")).containsOnlyOnce("__dbt__cte__base as");
    }

    @ParameterizedTest
    @EnumSource
    void emptyReadsNoRowsButLeavesThisAlone(Engine engine) {
        project(engine)
                .write("models/orders.sql", "select 1 as id")
                .write("models/copy.sql", "select '{{ this.name }}' as name, * from {{ ref('orders') }}")
                .run("run --empty")
                .succeeds();

        assertThat(project().query("select * from analytics.orders")).hasSize(1);
        assertThat(project().query("select * from analytics.copy")).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aSampleFiltersOnlyWhatHasAnEventTime(Engine engine) {
        project(engine)
                .sql("""
                        create schema raw;
                        create table raw.events as
                        select cast(d as timestamp) as "At" from (values ('2024-01-01'), ('2024-01-05'), ('2024-01-09')) v(d)""")
                .write("models/raw.yml", """
                        sources:
                          - name: raw
                            tables:
                              - {name: timed, identifier: events, config: {event_time: At}, columns: [{name: At, quote: true}]}
                              - {name: events}""")
                .write("models/counts.sql", """
                        select (select count(*) from {{ source('raw', 'timed') }}) as sampled,
                               (select count(*) from {{ source('raw', 'events') }}) as whole""")
                .run("run --sample \"{start: '2024-01-03', end: '2024-01-07'}\"")
                .succeeds();

        assertThat(project().query("select * from analytics.counts")).containsExactly(row(1, 3));
    }

    @Test
    void deferReadsTheEarlierRunOnlyWhereThisOneHasNothingUnlessStateIsFavored() {
        project()
                .write("models/orders.sql", "select 1 as id")
                .run("run -t prod")
                .succeeds();
        project().copy("target", "state");
        String template = "{{ ref('orders').schema }}";

        assertThat(compile(template, "--defer --state state")).isEqualTo("prod");
        project().run("run -s orders").succeeds();
        assertThat(compile(template, "--defer --state state")).isEqualTo("analytics");
        assertThat(compile(template, "--defer --favor-state --state state")).isEqualTo("prod");
    }

    @Test
    void aSourceIgnoresTheProjectsQuoting() {
        settings("quoting: {database: false, schema: false, identifier: false}")
                .write("models/raw.yml", "sources: [{name: raw, quoting: {schema: false}, tables: [{name: Orders}]}]");

        assertThat(compile("{{ this }} {{ source('raw', 'Orders') }}"))
                .isEqualTo("warehouse.analytics.probe \"warehouse\".raw.\"Orders\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            newstyle | data/{name}_{year}.csv                         | 'data/orders_2024.csv'
            newstyle | read_csv('{identifier}.csv', types={{'a': 1}}) | read_csv('orders.csv', types={'a': 1})
            oldstyle | read_csv('%(name)s.csv', types={'a': 1})       | read_csv('orders.csv', types={'a': 1})
            template | $schema/${name}.csv                            | 'raw/orders.csv'
            """)
    void anExternalLocationIsFilledFromTheSourcesSettings(String formatter, String location, String sql) {
        // Doubled braces would be read as Jinja when the properties file is rendered.
        externalSource("formatter: " + formatter + ", external_location: \"{% raw %}" + location + "{% endraw %}\"");

        assertThat(compile("{{ source('raw', 'orders') }}")).isEqualTo(sql);
    }

    @Test
    void anExternalSourceThatCannotBeReadIsRefusedByName() {
        project().write("models/reader.sql", "select * from {{ source('raw', 'orders') }}");

        externalSource("external_location: '{nmae}.csv'");
        project().run("run").exits(1).says("TEMPLATE_UNDEFINED", "{nmae}", "raw.yml");
        externalSource("plugin: excel");
        project().run("run").exits(1).says("NOT_SUPPORTED", "excel");
    }

    private void externalSource(String meta) {
        project().write("models/raw.yml", """
                sources:
                  - name: raw
                    meta: {%s}
                    tables: [{name: orders, config: {meta: {year: 2024}}}]""".formatted(meta));
    }
}
