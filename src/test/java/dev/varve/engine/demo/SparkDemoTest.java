package dev.varve.engine.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Resources;
import dev.varve.testing.Engine;
import dev.varve.testing.Spark;
import dev.varve.testing.TestProject;
import dev.varve.testing.TestWarehouse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SparkDemoTest {
    private static final int DAYS = 5;

    @TempDir
    Path folder;

    @Test
    void givesTheSameRowsAsOnDuckDb() throws IOException {
        Map<String, List<String>> expected;
        try (TestProject project = demo(Engine.DUCKDB)) {
            expected = rows(
                    project,
                    project.query("select table_name from information_schema.tables where table_schema = 'analytics'"));
        }
        assertThat(expected).containsKeys("customer_history", "customer_list_v2", "people", "purchases_by_plan");
        try (TestProject project = demo(Spark.ICEBERG)) {
            assertThat(rows(
                            project,
                            expected.keySet().stream().map(List::<Object>of).toList()))
                    .isEqualTo(expected);
        }
    }

    /** The demo's project with another profile and a fixed clock, after its days. */
    private TestProject demo(TestWarehouse warehouse) throws IOException {
        TestProject project = new TestProject(warehouse, Files.createTempDirectory(folder, "demo"));
        Resources.text("demo/index.txt")
                .lines()
                .filter(name -> !name.equals("profiles.yml"))
                .forEach(name -> project.write(
                        name, Resources.text("demo/" + name).replace("profile: varve_demo", "profile: app")));
        project.write(
                "macros/clock.sql", "{% macro snapshot_get_time() %}timestamp '2025-03-04 23:00:00'{% endmacro %}");
        for (int day = 1; day <= DAYS; day++) {
            project.run("run-operation load_day --args '{day: " + day + "}'").succeeds();
            project.run(day < DAYS ? "snapshot" : "build").succeeds();
        }
        return project;
    }

    private static Map<String, List<String>> rows(TestProject project, List<List<Object>> tables) {
        Map<String, List<String>> rows = new TreeMap<>();
        for (List<Object> table : tables) {
            rows.put(
                    table.get(0).toString(),
                    project.query("select * from analytics." + table.get(0)).stream()
                            .map(Object::toString)
                            .sorted()
                            .toList());
        }
        return rows;
    }
}
