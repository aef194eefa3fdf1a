package dev.varve.engine.materialize;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ExternalTest extends MaterializeTestBase {
    private static final String ROWS = "select * from (values (1, 'a;b'), (2, 'c')) v (id, word)";

    @Test
    void aModelIsAFileAndAViewOnIt() {
        on(Engine.DUCKDB).profile(Map.of("external_root", folder.toString()));
        model("columns", "materialized='external'", ROWS);
        model("lines", "materialized='external', location='" + folder + "/out.csv', delimiter='|'", ROWS);
        model("parts", "materialized='external', options={'partition_by': 'id', 'overwrite_or_ignore': true}", ROWS);
        model("nothing", "materialized='external', format='csv'", ROWS + " where false");

        project.run("run").succeeds();
        project.run("run").succeeds();

        assertThat(folder.resolve("columns.parquet")).exists();
        assertThat(folder.resolve("parts/id=2")).isDirectory();
        assertThat(project.read("out.csv")).isEqualTo("id|word\n1|a;b\n2|c\n");
        for (String name : List.of("columns", "lines", "parts")) {
            assertThat(project.query("select id, word from analytics." + name + " order by id"))
                    .containsExactly(row(1, "a;b"), row(2, "c"));
        }
        assertThat(project.query("select id, word from analytics.nothing")).isEmpty();
        assertThat(relations()).containsExactly("columns", "lines", "nothing", "parts");
    }

    @Test
    void anInMemoryDatabaseFindsTheFilesOfEarlierRuns() {
        on(Engine.DUCKDB).profile(Map.of("path", ":memory:"));
        settings("on-run-start: '{{ register_upstream_external_models() }}'\nmodels: {+materialized: external}");
        model("first", "format='parquet'", ROWS);
        model("second", "format='csv'", "select count(*) as n from {{ ref('first') }}");

        project.run("run -s first").succeeds();
        project.run("run -s second").succeeds();

        assertThat(project.read("second.csv")).isEqualTo("n\n2\n");
    }

    @Test
    void anUnknownFormatAndAPluginAreRefused() {
        on(Engine.DUCKDB);
        model("sheet", "materialized='external', format='xlsx'", ROWS);
        model("plugged", "materialized='external', plugin='glue'", ROWS);

        project.run("run").exits(1).says("format xlsx", "Python plugins", "ERROR=2");
    }

    @Test
    void aTableFunctionTakesParameters() {
        on(Engine.DUCKDB);
        model("above", "materialized='table_function', parameters=['least_id']", ROWS + " where id >= least_id");
        model("reader", "materialized='table'", "select word from {{ ref('above') }}(2)");

        project.run("run").succeeds();
        project.run("run").succeeds();

        assertThat(values("select word from analytics.reader")).containsExactly("c");
    }
}
