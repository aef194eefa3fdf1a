package dev.varve.engine.unittest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class UnitTestRunnerTest {
    private static final String ORDERS =
            "select 1 as id, cast('x' as varchar(20)) as \"Note\", cast(1.5 as numeric(8, 2)) as amount, date '2024-01-01' as day, true as paid";

    @TempDir
    Path folder;

    private TestProject project(Engine engine, String model, String tests) {
        return new TestProject(engine, folder)
                .write("models/orders.sql", ORDERS)
                .write("models/report.sql", model)
                .write("models/tests.yml", tests);
    }

    private static String test(String given, String expect) {
        return "unit_tests:\n  - name: checks\n    model: report\n    given: [" + given + "]\n    expect: " + expect
                + "\n";
    }

    @Test
    void anEmptyChoiceOfVersionsIsNone() {
        String test = test("{input: ref('orders'), rows: [{id: 4}]}", "{rows: [{id: 4}]}");
        try (TestProject project = project(
                Engine.DUCKDB, "select id from {{ ref('orders') }}", test + "    versions: {include: , exclude: []}")) {
            project.run("build").succeeds();

            assertThat(project.results()).containsEntry("report.checks", "pass");
        }
    }

    @Test
    void theModelsSqlHeaderRunsFirst() {
        try (TestProject project = project(
                Engine.DUCKDB,
                "{{ config(sql_header='create or replace temp macro twice(n) as n * 2;') }} select twice(id) as n from {{ ref('orders') }}",
                test("{input: ref('orders'), rows: [{id: 4}]}", "{rows: [{n: 8}]}"))) {
            project.run("build").succeeds();

            assertThat(project.results()).containsEntry("report.checks", "pass");
        }
    }

    @ParameterizedTest
    @EnumSource
    void rowsTakeTheTypesOfTheRelationsAndStayText(Engine engine) {
        try (TestProject project = project(
                        engine,
                        "select id, \"Note\", amount * 2 as doubled, day + 1 as next_day, not paid as due from {{ ref('orders') }} -- end",
                        """
                unit_tests:
                  - name: dicts
                    model: report
                    given:
                      - input: ref('orders')
                        rows:
                          - {ID: 1, note: "it's {{ '{{' }} \\\\ ); --", amount: 0.25, day: 2024-02-28, paid: false}
                          - {id: "2"}
                    expect:
                      rows:
                        - {id: 2}
                        - {id: 1, doubled: 0.5, next_day: 2024-02-29, due: true, note: "it's {{ '{{' }} \\\\ ); --"}
                  - name: csv
                    model: report
                    given: [{input: ref('orders'), format: csv, rows: "id,amount\\n1,2\\n2,"}]
                    expect: {format: csv, fixture: doubled}
                  - name: nothing
                    model: report
                    given: [{input: ref('orders'), rows: []}]
                    expect: {rows: []}
                """)
                .write("tests/fixtures/doubled.csv", "doubled,id\n,2\n4.000,1\n")) {
            project.run("build").succeeds();

            assertThat(project.results())
                    .containsEntry("report.dicts", "pass")
                    .containsEntry("report.csv", "pass")
                    .containsEntry("report.nothing", "pass");
            assertThat(project.read(
                            "target/compiled/" + project.json("target/manifest.json", "metadata", "project_name")
                                    + "/models/tests.yml/csv.sql"))
                    .contains("__dbt__cte__orders");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFailureShowsTheRowsThatDiffer(Engine engine) {
        String given = "{input: ref('orders'), rows: [{id: 1, note: a}, {id: 1, note: a}, {id: 2, note: ''}]}";
        try (TestProject project = project(
                engine,
                "select * from {{ ref('orders') }}",
                test(given, "{rows: [{id: 1, note: a}, {id: 2, note: null}]}"))) {
            project.run("build")
                    .exits(1)
                    .says(
                            "1 missing, 2 unexpected, 1 matching",
                            "| expected |  2 | null |",
                            "| actual   |  2 | ''   |",
                            "| actual   |  1 | a    |");

            assertThat(project.results()).containsEntry("report.checks", "fail").containsEntry("report", "skipped");
        }
    }

    @ParameterizedTest
    @EnumSource
    void overridesAndTheEarlierRowsOfAnIncrementalModel(Engine engine) {
        String model = """
                {{ config(materialized='incremental') }}
                select id, {{ var('rate', 1) }} as rate, '{{ env_var("REGION", "none") }}' as region, {{ dbt.hash("'a'") }} as digest
                from {{ ref('orders') }}
                {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}
                """;
        try (TestProject project = project(engine, model, """
                unit_tests:
                  - name: later_run
                    model: report
                    overrides:
                      macros: {is_incremental: true, dbt.hash: "'fixed'"}
                      vars: {rate: 7}
                      env_vars: {REGION: north}
                    given:
                      - {input: ref('orders'), rows: [{id: 1}, {id: 2}]}
                      - {input: this, rows: [{id: 1}]}
                    expect: {rows: [{id: 2, rate: 7, region: north, digest: fixed}]}
                  - name: first_run
                    model: report
                    overrides: {macros: {is_incremental: false}}
                    given: [{input: ref('orders'), rows: [{id: 1}]}]
                    expect: {rows: [{id: 1, rate: 1, region: none}]}
                """)) {
            project.run("test -s later_run").exits(1).says("UNIT_TEST_INPUT_NOT_BUILT", "varve run --empty");
            project.run("run --empty").succeeds();
            project.run("test").succeeds();

            assertThat(project.results()).isEqualTo(Map.of("report.later_run", "pass", "report.first_run", "pass"));
        }
    }

    @ParameterizedTest
    @EnumSource
    void ephemeralVersionedSourceAndSeedInputs(Engine engine) {
        String model = """
                with all_ids as (
                  select id from {{ ref('passing') }} union all select id from {{ ref('plans', v=1) }}
                  union all select id from {{ ref('plans') }} union all select id from {{ source('shop', 'carts') }}
                  union all select id from {{ ref('codes') }})
                select sum(id) as total from all_ids
                """;
        String given = "{input: ref('passing'), rows: [{id: 1}]}, {input: \"ref('plans', v=1)\", rows: [{id: 10}]},"
                + " {input: ref('plans'), format: sql, rows: 'select 100 as id'},"
                + " {input: \"source('shop', 'carts')\", rows: [{id: 1000}]}, {input: ref('codes')}";
        try (TestProject project =
                project(engine, model, test(given, "{format: sql, rows: 'select 11111.0 as total'}"))) {
            project.sql("create schema shop; create table shop.carts (id integer)")
                    .write(
                            "models/passing.sql",
                            "{{ config(materialized='ephemeral') }} select id from {{ ref('orders') }}")
                    .write("models/plans_v1.sql", "select 0 as id")
                    .write("models/plans_v2.sql", "select 0 as id")
                    .write("seeds/codes.csv", "id\n10000\n")
                    .write("models/others.yml", """
                            models: [{name: plans, versions: [{v: 1}, {v: 2}]}]
                            sources: [{name: shop, tables: [{name: carts}]}]
                            """);
            project.run("build").succeeds();

            assertThat(project.results()).containsEntry("report.checks", "pass");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {input: ref('orders'), rows: [{amont: 1}]}                       | {rows: []}        | UNIT_TEST_UNKNOWN_COLUMN | Did you mean 'amount'
            {input: ref('orders'), rows: []}                                 | {rows: [{no: 1}]} | UNIT_TEST_UNKNOWN_COLUMN | the model report
            {input: ref('ordres'), rows: []}                                 | {rows: []}        | UNIT_TEST_INVALID_INPUT  | The model reads: orders
            {input: orders, rows: []}                                        | {rows: []}        | UNIT_TEST_INVALID_INPUT  | is not a reference
            {input: ref('orders'), rows: []}, {input: ref("orders"), rows: []} | {rows: []}      | UNIT_TEST_INVALID_INPUT  | is given twice
            ``                                                               | {rows: []}        | INPUT_NOT_GIVEN          | ref('orders')
            """)
    void aFaultyTestIsAnErrorThatSaysWhy(String given, String expect, String code, String explanation) {
        try (TestProject project = project(Engine.DUCKDB, "select id from {{ ref('orders') }}", test(given, expect))) {
            project.run("build").exits(1).says(code, explanation);

            assertThat(project.results()).containsEntry("report.checks", "error");
        }
    }

    @Test
    void anOverrideThatCannotBeHonouredIsRefusedByName() {
        try (TestProject project = project(Engine.DUCKDB, "select 1 as id", test("", "{rows: [{id: 1}]}"))) {
            project.write("macros/format_row.sql", "{% macro format_row(row, types) %}{% endmacro %}");

            project.run("test").exits(1).says("NOT_SUPPORTED", "format_row");

            project.delete("macros/format_row.sql")
                    .write("macros/unit.sql", "{% materialization unit, adapter='duckdb' %}{% endmaterialization %}");
            project.run("test").exits(1).says("NOT_SUPPORTED", "materialization_unit_duckdb");
        }
    }
}
