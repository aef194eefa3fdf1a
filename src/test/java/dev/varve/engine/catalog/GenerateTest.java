package dev.varve.engine.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GenerateTest {
    private static final String CATALOG = "target/catalog.json";

    @TempDir
    Path folder;

    private TestProject project(Engine engine) {
        TestProject project = new TestProject(engine, folder)
                .sql(
                        "create schema raw; create table raw.orders (id integer); comment on column raw.orders.id is 'The key'")
                .write("models/sources.yml", "sources: [{name: raw, tables: [{name: orders, identifier: ORDERS}]}]")
                .write("models/built.sql", "select 1 as first, true as second")
                .write("models/unbuilt.sql", "select 1 as n");
        project.run("run -s built").succeeds();
        return project;
    }

    private static List<String> ids(TestProject project, String section) {
        return ((Map<?, ?>) project.json(CATALOG, section))
                .keySet().stream().map(String::valueOf).toList();
    }

    @ParameterizedTest
    @EnumSource
    void describesWhatIsInTheWarehouseAndCompiles(Engine engine) {
        try (TestProject project = project(engine)) {
            project.run("docs generate").succeeds().says("Catalog written to");

            assertThat(ids(project, "nodes")).containsExactly("model.app.built");
            assertThat(project.json(CATALOG, "nodes", "model.app.built", "metadata", "type"))
                    .isEqualTo("VIEW");
            assertThat(project.json(CATALOG, "nodes", "model.app.built", "columns", "second", "index"))
                    .isEqualTo(2L);
            assertThat(project.json(CATALOG, "sources", "source.app.raw.orders", "columns", "id", "comment"))
                    .isEqualTo("The key");
            assertThat(project.read("target/compiled/app/models/unbuilt.sql")).contains("select 1");
        }
    }

    @Test
    void flagsNarrowTheWork() {
        try (TestProject project = project(Engine.DUCKDB)) {
            project.run("docs generate --no-compile -s built").succeeds();
            assertThat(ids(project, "sources")).isEmpty();
            assertThat(folder.resolve("target/compiled/app/models/unbuilt.sql")).doesNotExist();

            project.run("docs generate --empty-catalog").succeeds();
            assertThat(ids(project, "nodes")).isEmpty();

            assertThat(folder.resolve("target/static_index.html")).doesNotExist();
            project.run("docs generate --static").succeeds();
            assertThat(project.read("target/static_index.html")).contains("model.app.built");
        }
    }

    @Test
    void anOverrideCanAddStatisticsAndItsFailureIsRecorded() {
        try (TestProject project = project(Engine.DUCKDB)) {
            String macro = """
                    {% macro duckdb__get_catalog(information_schema, schemas) %}{% set sql %}
                    select 'warehouse' table_database, 'analytics' table_schema, 'built' table_name, 'VIEW' table_type,
                      'first' column_name, 1 column_index, 'INTEGER' column_type, true "stats:rows:include",
                      'Rows' "stats:rows:label", ROWS "stats:rows:value", '' "stats:rows:description"
                    {% endset %}{{ return(run_query(sql)) }}{% endmacro %}""";
            project.write("macros/m.sql", macro.replace("ROWS", "7"))
                    .run("docs generate")
                    .succeeds();
            assertThat(project.json(CATALOG, "nodes", "model.app.built", "stats", "rows", "value"))
                    .isEqualTo(7L);

            project.write("macros/m.sql", macro.replace("ROWS", "unknown_name"))
                    .run("docs generate")
                    .exits(1);
            assertThat(project.json(CATALOG, "errors", 0).toString()).contains("unknown_name");
        }
    }
}
