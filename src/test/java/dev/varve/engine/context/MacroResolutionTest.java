package dev.varve.engine.context;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MacroResolutionTest extends ContextTestBase {
    private static final String GREETINGS = """
            {% macro greet() %}{{ return(adapter.dispatch('greet', 'tools')()) }}{% endmacro %}
            {% macro default__greet() %}tools default{% endmacro %}
            {% macro duckdb__greet() %}tools duckdb{% endmacro %}
            """;

    @Test
    void aBareNameMeansTheNodesPackageThenTheRootThenABuiltIn() {
        install("tools", "{% macro who() %}tools{% endmacro %}")
                .write("macros/own.sql", "{% macro who() %}root{% endmacro %}{% macro rooted() %}r{% endmacro %}")
                .write("dbt_packages/tools/models/packaged.sql", "select '{{ who() }} {{ rooted() }} {{ app.who() }}'")
                .write("models/own.sql", "select '{{ who() }} {{ tools.who() }} {{ get_quoted_csv(['a']) }}'")
                .run("run")
                .succeeds();

        assertThat(project().query("from analytics.packaged")).containsExactly(row("tools r root"));
        assertThat(project().query("from analytics.own")).containsExactly(row("root tools \"a\""));
    }

    @Test
    void dispatchPrefersTheRootProjectToTheWarehousesOwnVersion() {
        install("tools", GREETINGS);
        assertThat(compile("{{ tools.greet() }}")).isEqualTo("tools duckdb");

        project().write("macros/own.sql", "{% macro default__greet() %}root default{% endmacro %}");
        assertThat(compile("{{ tools.greet() }}")).isEqualTo("root default");
    }

    @Test
    void dispatchFollowsTheConfiguredSearchOrder() {
        install("tools", GREETINGS);
        install("shims", "{% macro default__greet() %}shim{% endmacro %}");
        settings("dispatch: [{macro_namespace: tools, search_order: [shims, tools]}]");

        assertThat(compile("{{ tools.greet() }}")).isEqualTo("shim");
    }

    @Test
    void aFailedDispatchSaysWhatItLookedFor() {
        install("tools", GREETINGS);

        operate("{{ adapter.dispatch('gret', 'tools')() }}")
                .exits(1)
                .says("MACRO_NOT_FOUND", "duckdb__gret", "default__gret", "Did you mean 'greet'");
        operate("{{ adapter.dispatch('tools.greet')() }}").exits(1).says("adapter.dispatch('greet', 'tools')");
    }

    @Test
    void dispatchKnowsThePrefixOfAWarehouseThatVarveLacks() {
        project()
                .profile(Map.of("type", "redshift", "dbname", "dev"))
                .write("macros/own.sql", "{% macro postgres__tag() %}{{ return('inherited') }}{% endmacro %}")
                .write("models/orders.sql", "{{ config(tags=[adapter.dispatch('tag')()]) }} select 1");

        assertThat(project().run("-q ls -s tag:inherited").succeeds().lines()).containsExactly("app.orders");
    }

    @Test
    void aProjectCanWrapRefAndStillDependOnWhatItNames() {
        project().write("models/orders.sql", "select 1 as id").write("macros/ref.sql", """
                {% macro ref() %}{{ return(builtins.ref(*varargs, **kwargs).include(database=false)) }}{% endmacro %}
                """);

        assertThat(compile("{{ ref('orders') }}")).isEqualTo("\"analytics\".\"orders\"");
        assertThat(project().run("-q ls -s +probe").lines()).containsExactly("app.orders", "app.probe");
    }

    @Test
    void macrosCanBeFoundAndInspectedThroughTheContext() {
        install("tools", "{% macro add(a, b=1) %}{{ return(a + b) }}{% endmacro %}");

        assertThat(evaluate(
                        "",
                        "context['tools']['add'](2)",
                        "context.tools.add.get_macro().arguments",
                        "tools.keys() | list",
                        "tools.get('absent')",
                        "'run_query' in dbt",
                        "context.get('absent', 'none')"))
                .containsExactly("3", "('a', 'b')", "['add']", "None", "True", "none");
    }

    @Test
    void whatAMacroWritesToTheContextIsSeenByTheNext() {
        project().write("macros/own.sql", "{% macro show() %}{{ sql }}{% endmacro %}");

        assertThat(compile("{% do context.update({'sql': 'replaced'}) %}{{ show() }}"))
                .isEqualTo("replaced");
    }

    @Test
    void aBuiltInCanBeCalledByItsWarehousesName() {
        assertThat(evaluate("", "dbt.duckdb__get_drop_sql(api.Relation.create(identifier='t', type='view'))"))
                .containsExactly("drop view if exists \"t\" cascade");
    }

    @Test
    void aNodeDependsOnlyOnTheMacrosThatItCallsItself() {
        project()
                .write(
                        "macros/own.sql",
                        "{% macro outer() %}{{ inner() }}{% endmacro %}{% macro inner() %}1{% endmacro %}")
                .write("models/one.sql", "select {{ outer() }}")
                .run("parse")
                .succeeds();

        assertThat(project().json("target/manifest.json", "nodes", "model.app.one", "depends_on", "macros"))
                .isEqualTo(List.of("macro.app.outer"));
    }

    @Test
    void whileItIsParsedAPackagesTestFindsThatPackagesMacrosByBareNames() {
        install("tools", """
                        {% macro no_rows() %}select 1 where false{% endmacro %}
                        {% test quiet(model) %}{{ tools.no_rows() if execute else no_rows() }}{% endtest %}
                        """)
                .write("models/own.sql", "select 1 as id")
                .write("models/own.yml", "models: [{name: own, data_tests: [tools.quiet]}]")
                .run("build")
                .succeeds()
                .says("PASS=2");
    }
}
