package dev.varve.engine.context;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The cross-database macros, by the values of their SQL on each warehouse. */
class CrossDatabaseMacrosTest {
    /** Each line is an expression, then the SQL of the value that it must equal. */
    private static final String EXPRESSIONS = """
            {{ dbt.concat(["'a'", "'b'"]) }}                                  => 'ab'
            {{ dbt.hash(1) }}                                                 => 'c4ca4238a0b923820dcc509a6f75849b'
            {{ dbt.length("'abc'") }} + {{ dbt.position("'c'", "'abc'") }}    => 6
            {{ dbt.right(dbt.replace("'abc'", "'b'", "'xy'"), 2) }}           => 'yc'
            {{ dbt.split_part("'a--b--c'", "'--'", 2) }}                      => 'b'
            {{ dbt.split_part("'a--b--c'", "'--'", -3) }}                     => 'a'
            {{ dbt.string_literal(dbt.escape_single_quotes("it's")) }}        => 'it''s'
            {{ dbt.cast_bool_to_text('1 = 1') }}                              => 'true'
            {{ dbt.safe_cast("'12'", dbt.type_int()) }}                       => 12
            {{ dbt.cast("'1.1234567'", dbt.type_numeric()) }}                 => 1.123457
            {{ dbt.cast("'5000000000'", dbt.type_bigint()) }}                 => 5000000000
            {{ dbt.cast("'0.5'", dbt.type_float()) }}                         => 0.5
            {{ dbt.cast("'true'", dbt.type_boolean()) }}                      => true
            {{ dbt.cast(1, dbt.type_string()) }}                              => '1'
            {{ dbt.cast(dbt.date(2024, 2, 9), dbt.type_timestamp()) }}        => timestamp '2024-02-09 00:00'
            {{ dbt.equals('null', 'null') }}                                  => null
            {{ dbt.array_append(dbt.array_construct([1]), 2) }}               => array[1, 2]
            {{ dbt.array_concat(dbt.array_construct(), 'array[3]') }}         => array[3]
            select {{ dbt.any_value('n') }} from (select 4 as n) as t         => 4
            select {{ dbt.bool_or('n > 2') }} from letters                    => true
            select {{ dbt.listagg('s', "'|'", 'order by n desc') }} from letters   => 'c|b|a'
            select {{ dbt.listagg('s', order_by_clause='order by n', limit_num=2) }} from letters => 'a,b'
            select n from letters {{ dbt.except() }} values (1), (3)          => 2
            select n from letters {{ dbt.intersect() }} select 3              => 3
            {{ dbt.date_trunc('month', day) }}                                => date '2024-01-01'
            {{ dbt.dateadd('month', 1, day) }}                                => date '2024-02-29'
            {{ dbt.dateadd('quarter', '2 - 3', day) }}                        => date '2023-10-31'
            {{ dbt.dateadd('week', 1, day) }}                                 => date '2024-02-07'
            {{ dbt.dateadd('hour', 25, day) }}                                => timestamp '2024-02-01 01:00'
            {{ dbt.last_day(day, 'quarter') }}                                => date '2024-03-31'
            {{ dbt.last_day(day, 'year') }}                                   => date '2024-12-31'
            {{ dbt.datediff(late, early, 'year') }}                           => 1
            {{ dbt.datediff(late, early, 'quarter') }}                        => 1
            {{ dbt.datediff(early, late, 'month') }}                          => -1
            {{ dbt.datediff(late, early, 'day') }}                            => 1
            {{ dbt.datediff(late, early, 'hour') }}                           => 1
            {{ dbt.datediff(late, early, 'minute') }}                         => 1
            {{ dbt.datediff(late, early, 'second') }}                         => 1
            {{ dbt.datediff(late, early, 'millisecond') }}                    => 2
            {{ dbt.datediff(late, early, 'microsecond') }}                    => 1600
            {{ dbt.datediff(late, early, 'week') }}                           => 0
            {{ dbt.datediff("'2024-01-06'", "'2024-01-07'", 'week') }}        => 1
            {{ dbt.datediff("'2024-01-07'", "'2023-12-30'", 'week') }}        => -2
            {{ dbt.datediff("'2024-01-10'", "'2024-01-03'", 'week') }}        => -2
            {{ dbt.current_timestamp() }}                                     => now()
            {{ dbt.current_timestamp_backcompat() }}                          => localtimestamp
            abs({{ dbt.datediff(dbt.current_timestamp_in_utc_backcompat(), 'now()', 'hour') }}) < 15 => true
            select sum(generated_number) from ({{ dbt.generate_series(100) }}) as t => 5050
            select sum(generated_number) from ({{ dbt.default__generate_series(5) }}) as t => 15
            select count(*) from ({{ dbt.generate_series(1) }}) as t          => 1
            select max(date_day) from ({{ dbt.date_spine('day', day, dbt.date(2024, 3, 1)) }}) as t => date '2024-02-29'
            select count(*) from ({{ dbt.date_spine('month', day, dbt.date(2025, 1, 31)) }}) as t => 12
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void eachGivesItsDocumentedValue(Engine engine) {
        List<String> lines = EXPRESSIONS.lines().toList();
        StringJoiner checks = new StringJoiner("\nunion all\n");
        for (int line = 0; line < lines.size(); line++) {
            String[] sides = lines.get(line).split("=>");
            checks.add(
                    "select " + line + " as line, (" + sides[0] + ") is not distinct from (" + sides[1] + ") as holds");
        }
        try (TestProject project = new TestProject(engine, folder)) {
            project.write("models/checks.sql", """
                    {{ config(materialized='table') }}
                    {% set day = dbt.date(2024, 1, 31) %}
                    {% set late, early = "'2023-12-31 23:59:59.9995'", "'2024-01-01 00:00:00.0011'" %}
                    with letters (n, s) as (values (1, 'a'), (2, 'b'), (3, 'c'))
                    """ + checks);
            project.run("run").succeeds();

            assertThat(project.query("select line from analytics.checks where not holds"))
                    .map(row -> lines.get(Integer.parseInt(row.get(0).toString())))
                    .isEmpty();
            assertThat(project.query("select line from analytics.checks")).hasSameSizeAs(lines);
        }
    }

    @Test
    void aProjectCanOverrideThemThroughDispatch() {
        try (TestProject project = new TestProject(Engine.DUCKDB, folder)) {
            project.write(
                            "macros/concat.sql",
                            "{% macro duckdb__concat(fields) %}concat_ws('-', {{ fields | join(', ') }}){% endmacro %}")
                    .write("models/joined.sql", "select {{ dbt.concat([1, 2]) }} as text");
            project.run("run").succeeds();

            assertThat(project.query("select text from analytics.joined")).containsExactly(List.of("1-2"));
        }
    }

    @Test
    void anUnknownDatePartIsNamed() {
        try (TestProject project = new TestProject(Engine.POSTGRES, folder)) {
            project.write("models/span.sql", "select {{ dbt.datediff('a', 'b', 'fortnight') }}");

            project.run("compile").exits(2).says("cannot count in 'fortnight'", "quarter");
        }
    }
}
