package dev.varve.engine.materialize;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FunctionsTest extends MaterializeTestBase {
    private static final String SIGNATURE = """
            functions:
              - name: with_tax
                description: Adds the tax.
                config: {schema: udf, volatility: stable, persist_docs: {relation: true}}
                arguments:
                  - {name: net, data_type: integer}
                  - {name: extra, data_type: integer, default_value: 0}
                returns: {data_type: integer}
            """;

    private TestProject prices(Engine engine) {
        return on(engine)
                .write("seeds/rates.csv", "factor\n2\n")
                .write("functions/with_tax.sql", "select net * factor + extra from {{ ref('rates') }} -- in $$")
                .write("functions/properties.yml", SIGNATURE)
                .write("models/prices.sql", "select {{ function('with_tax') }}(10) as gross");
    }

    @ParameterizedTest
    @EnumSource
    void aFunctionIsBuiltBetweenWhatItReadsAndWhatCallsIt(Engine engine) {
        prices(engine).write("models/properties.yml", """
                unit_tests:
                  - {name: doubles, model: prices, given: [], expect: {rows: [{gross: 20}]}}
                """);

        project.run("build").succeeds().says("OK created function with_tax");
        project.run("build").succeeds();

        assertThat(values("select gross from analytics.prices")).containsExactly(20L);
        assertThat(values("select analytics_udf.with_tax(1, 5)")).containsExactly(7L);
        assertThat(project.json("target/manifest.json", "nodes", "model.app.prices", "functions"))
                .isEqualTo(List.of(List.of("with_tax")));
    }

    @Test
    void aChangedSignatureIsAModification() {
        prices(Engine.DUCKDB).run("parse").succeeds();
        project.copy("target", "state").write("functions/properties.yml", SIGNATURE.replace("value: 0", "value: 1"));

        assertThat(project.run("ls -q -s state:modified+ --state state").lines())
                .containsExactlyInAnyOrder("function:app.with_tax", "app.prices");
        assertThat(project.run("ls -q -s function:app.with_tax --output name").lines())
                .containsExactly("with_tax");
    }

    @Test
    void whatCannotBeBuiltIsRefusedByName() {
        prices(Engine.DUCKDB)
                .write("functions/bare.sql", "1")
                .write("functions/total.sql", "{{ config(type='aggregate') }} 1")
                .write("functions/snake.py", "def main():\n    return 1\n")
                .run("build")
                .exits(1)
                .says("bare has no signature", "no aggregate functions", "snake is a Python function");

        project.write("models/prices.sql", "select {{ function('with_tex') }}(1)")
                .run("parse")
                .exits(2)
                .says("models/prices.sql:1", "Did you mean 'with_tax'");
    }
}
