package dev.varve.engine.materialize;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DataTestsTest extends MaterializeTestBase {
    private TestProject threeFailures(String config) {
        return project.write(
                "tests/check.sql", "{{ config(" + config + ") }} select * from (values (1), (2), (4)) v (n)");
    }

    @ParameterizedTest
    @EnumSource
    void theLimitAppliesToStoredFailuresWhichCanChangeKind(Engine engine) {
        on(engine);
        for (String kind : List.of("view", "table", "view")) {
            threeFailures("limit=2, store_failures_as='" + kind + "'")
                    .run("test")
                    .exits(1)
                    .says("Got 2 results, configured to fail if != 0");

            assertThat(values("select count(*) from analytics_dbt_test__audit.\"check\""))
                    .containsExactly(2L);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aWarningBecomesAFailureUnderWarnError(Engine engine) {
        on(engine);
        threeFailures("fail_calc='sum(n)', warn_if='> 6', error_if='> 7'")
                .run("test")
                .succeeds()
                .says("configured to warn if > 6");
        assertThat(result("failures")).isEqualTo(7L);

        project.run("test --warn-error").exits(1).says("configured to fail if > 6");
    }

    @Test
    void aSettingThatTestsLackIsNoneInAClosingHook() {
        on(Engine.DUCKDB);
        settings("""
                on-run-end: "{% set own = results[0].node.config %}{{ log([own.full_refresh, own.get('absent', 3), own.error_if], true) }}"
                """);

        threeFailures("error_if='> 5'").run("test").succeeds().says("[None, 3, '> 5']");
    }

    @ParameterizedTest
    @ValueSource(strings = {"n", "sum(nullif(n, n))", "avg(n)"})
    void aCountThatIsNoSingleWholeNumberIsAnError(String calculation) {
        on(Engine.DUCKDB);

        threeFailures("fail_calc='" + calculation + "'").run("test").exits(1).says("INVALID_TEST_RESULT");
    }

    @Test
    void aVerdictThatIsNeitherTrueNorFalseIsAnError() {
        on(Engine.DUCKDB)
                .write("tests/any.sql", "select 1")
                .write("macros/count.sql", """
                        {% macro get_test_sql(main_sql, fail_calc, warn_if, error_if, limit) %}
                        select 1 as failures, 'perhaps' as should_warn, 'perhaps' as should_error
                        {% endmacro %}
                        """)
                .run("test")
                .exits(1)
                .says("INVALID_TEST_RESULT");
    }

    @Test
    void failuresAreStoredEvenWherePostgresCutsTheSchemasName() {
        on(Engine.POSTGRES)
                .profile(Map.of("schema", "s".repeat(55)))
                .write("tests/none.sql", "{{ config(store_failures=true) }} select 1 as id where false");

        project.run("test").succeeds();
        project.run("test").succeeds();

        assertThat(values("select count(*)::int from pg_tables where tablename = 'none'"))
                .containsExactly(1L);
    }

    @Test
    void aTopLevelListOfTestsThatNamesNoneIsOnlyWarnedOf() {
        on(Engine.DUCKDB)
                .write("models/m.sql", "select 1 as id")
                .write("models/m.yml", """
                        data_tests: &keyed [unique, {not_null: {}}]
                        models: [{name: m, columns: [{name: id, data_tests: *keyed}]}]
                        """)
                .run("build")
                .succeeds()
                .says("WARNING", "models/m.yml:1", "PASS=3");
    }
}
