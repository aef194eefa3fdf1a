package dev.varve.spark;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Spark;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** dbt-spark's configs, on Iceberg. */
class SparkModelsTest {
    @TempDir
    Path folder;

    private TestProject project;

    @BeforeEach
    void open() {
        project = new TestProject(Spark.ICEBERG, folder);
    }

    @AfterEach
    void close() {
        project.close();
    }

    @Test
    void awkwardTextArrivesIntactInSeedsAndKeys() {
        String awkward = "a\\b\\n 'it''s' \"so\" ${env:HOME}; -- 東京 😀";
        project.write("seeds/notes.csv", "note,n\n\"" + awkward.replace("\"", "\"\"") + "\",1\n")
                .write("models/merged.sql", """
                        {{ config(materialized='incremental', incremental_strategy='merge', unique_key='note') }}
                        select note, n + {{ 1 if is_incremental() else 0 }} as n from {{ ref('notes') }}""")
                .write("models/shown.sql", "select * from {{ ref('merged') }}");

        project.run("build").succeeds();
        project.run("build").succeeds();

        assertThat(project.query("select * from analytics.shown")).containsExactly(row(awkward, 2));
    }
}
