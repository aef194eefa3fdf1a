package dev.varve.trials;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Json;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Awkward names and values work, or are refused by name. */
class NamesTest {
    private static final String LONG = "n".repeat(61);
    private static final String VALUE = "it's \"a\\b\"; -- ? $1 %s {{ x }} ж";

    @TempDir
    Path folder;

    /** Each name serves as a schema, and as the start of the name of each kind of relation in it. */
    @ParameterizedTest
    @EnumSource
    void relationsAreBuiltAndBuiltAgain(Engine engine) {
        List<String> names = List.of("order", "it's \"so\"", "a.b", "Größe ?%_\\", LONG, "ж".repeat(30) + "x");
        try (TestProject project = new TestProject(engine, folder)) {
            project.write(
                    "macros/schemas.sql",
                    "{% macro generate_schema_name(name, node) %}{{ name or target.schema }}{% endmacro %}");
            for (int day = 1; day <= 2; day++) {
                for (int i = 0; i < names.size(); i++) {
                    writeChain(project, i, names.get(i), day);
                }
                project.run("build --threads 4").succeeds();
            }

            for (String name : names) {
                assertThat(project.query("select note from %s.%s order by 1".formatted(quote(name), quote(name))))
                        .containsExactly(row(VALUE + 1), row(VALUE + 2));
            }
            project.run("history check").succeeds();
            project.run("docs generate").succeeds();
            assertThat((Map<?, ?>) project.json("target/catalog.json", "nodes")).hasSize(5 * names.size());
            project.run("history undo history1").succeeds();
            project.run("build --full-refresh --threads 4").succeeds();
        }
    }

    private static void writeChain(TestProject project, int i, String name, int day) {
        String config = "schema=%s, alias=%1$s ~ ".formatted(Json.text(name));
        project.write("seeds/seed" + i + ".csv", "id,note\n1,\"" + VALUE.replace("\"", "\"\"") + day + "\"\n")
                .write(
                        "seeds/seed" + i + ".yml",
                        Json.text(Map.of(
                                "seeds",
                                List.of(Map.of(
                                        "name", "seed" + i, "config", Map.of("schema", name, "alias", name + "_a"))))))
                .write("models/merged" + i + ".sql", """
                        {{ config(%s'_b', materialized='incremental', unique_key='id', on_schema_change='sync_all_columns') }}
                        select * from {{ ref('seed%d') }}""".formatted(config, i))
                .write("snapshots/history" + i + ".sql", """
                        {%% snapshot history%2$d %%}
                        {{ config(%s'_c', unique_key='id', strategy='check', check_cols='all') }}
                        select * from {{ ref('merged%2$d') }}
                        {%% endsnapshot %%}""".formatted(config, i))
                .write("models/copy" + i + ".sql", """
                        {{ config(%s'_d', materialized='table', indexes=[{'columns': ['id']}]) }}
                        select * from {{ ref('history%d') }}""".formatted(config, i))
                .write(
                        "models/view" + i + ".sql",
                        "{{ config(%s'') }} select * from {{ ref('copy%d') }}".formatted(config, i));
    }

    @ParameterizedTest
    @EnumSource
    void columnsKeepTheirNamesThroughSeedsContractsAndSnapshots(Engine engine) {
        List<String> names = List.of("select", "it's \"so\"", "a.b", "Größe ?%", LONG + "_a", LONG + "_b");
        try (TestProject project = new TestProject(engine, folder)) {
            List<?> columns = names.stream()
                    .map(name -> Map.of("name", name, "quote", true, "data_type", "integer", "description", "it's $$"))
                    .toList();
            Map<String, ?> contracted = Map.of(
                    "materialized",
                    "incremental",
                    "on_schema_change",
                    "fail",
                    "contract",
                    Map.of("enforced", true),
                    "persist_docs",
                    Map.of("columns", true));
            project.write("models/held.sql", "select * from {{ ref('odd') }}")
                    .write(
                            "models/held.yml",
                            Json.text(Map.of(
                                    "models",
                                    List.of(Map.of("name", "held", "config", contracted, "columns", columns)))))
                    .write("snapshots/history.sql", """
                            {% snapshot history %}
                            {{ config(unique_key='"select"', strategy='check', check_cols='all') }}
                            select * from {{ ref('odd') }}
                            {% endsnapshot %}""");
            String header =
                    String.join(",", names.stream().map(NamesTest::quote).toList());
            for (int day = 1; day <= 2; day++) {
                project.write("seeds/odd.csv", header + "\n1,2,3,4,5," + day + "\n")
                        .run("build")
                        .succeeds();
            }

            for (String table : List.of("held", "history")) {
                assertThat(project.query("select " + header + " from analytics." + table + " order by 6"))
                        .containsExactly(row(1, 2, 3, 4, 5, 1), row(1, 2, 3, 4, 5, 2));
            }
            project.run("history show history --key 1").succeeds().says("it's \"so\"");
            project.run("contract check").succeeds();
        }
    }

    @ParameterizedTest
    @EnumSource
    void namesThatDifferPastTheLimitAreKeptApartOrRefused(Engine engine) {
        try (TestProject project = new TestProject(engine, folder)) {
            project.write("models/" + LONG + "_x1.sql", "select 1 as n")
                    .write("models/" + LONG + "_x2.sql", "{{ config(materialized='table') }} select 2 as n")
                    .write("models/" + LONG + "_x.sql", "select 0 as n")
                    .write("seeds/wide.csv", LONG + "_x1," + LONG + "_x2\n1,2\n");

            if (engine == Engine.POSTGRES) {
                project.run("build").exits(1).says("IDENTIFIER_TOO_LONG", "63", "PASS=1", "ERROR=3");
            } else {
                project.run("build").succeeds();
                assertThat(project.query("select n from analytics." + LONG + "_x2"))
                        .containsExactly(row(2));
            }
            assertThat(project.query("select n from analytics." + LONG + "_x")).containsExactly(row(0));
        }
    }

    @Test
    void schemasThatPostgresWouldCutAlikeAreRefused() {
        try (TestProject project = new TestProject(Engine.POSTGRES, folder)) {
            project.write("models/a.sql", "{{ config(schema='" + LONG + "1', alias='same') }} select 1 as n");
            project.run("run").succeeds().says("cuts the schema");

            project.write("models/b.sql", "{{ config(schema='" + LONG + "2', alias='same') }} select 2 as n");

            project.run("run -s b").exits(2).says("IDENTIFIER_TOO_LONG", "models/b.sql", "first 63 bytes");
        }
    }

    @Test
    void namesThatDuckDbFoldsIntoOneAreRefused() {
        try (TestProject project = new TestProject(Engine.DUCKDB, folder)) {
            project.write("models/a.sql", "{{ config(alias='Orders') }} select 1 as n")
                    .write("models/orders.sql", "select 2 as n");

            project.run("run").exits(2).says("DUPLICATE_RELATION", "model.app.a", "model.app.orders");
        }
    }

    private static String quote(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }
}
