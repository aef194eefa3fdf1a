package dev.varve.engine.materialize;

import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A project for each test, on the engine that the test names. */
abstract class MaterializeTestBase {
    @TempDir
    Path folder;

    TestProject project;

    TestProject on(Engine engine) {
        project = new TestProject(engine, folder);
        return project;
    }

    @AfterEach
    void closeProject() {
        project.close();
    }

    TestProject model(String name, String config, String query) {
        return project.write("models/" + name + ".sql", "{{ config(" + config + ") }}\n" + query);
    }

    TestProject settings(String yaml) {
        return project.write("dbt_project.yml", "name: app\nprofile: app\n" + yaml);
    }

    /** The first value of each row. */
    List<Object> values(String query) {
        return project.query(query).stream().map(row -> row.get(0)).toList();
    }

    List<Object> relations() {
        return values("select table_name from information_schema.tables where table_schema = 'analytics' order by 1");
    }

    /** A field of the last run's first result. */
    Object result(String field) {
        return project.json("target/run_results.json", "results", 0, field);
    }
}
