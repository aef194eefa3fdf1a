package dev.varve.engine.context;

import dev.varve.testing.CommandResult;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A project on a real database, and short ways to see what a template makes of its context. */
abstract class ContextTestBase {
    @TempDir
    Path folder;

    private TestProject project;

    TestProject project(Engine engine) {
        project = new TestProject(engine, folder);
        return project;
    }

    /** The project that the test has made, or else a new one on DuckDB. */
    TestProject project() {
        return project == null ? project(Engine.DUCKDB) : project;
    }

    @AfterEach
    void dropDatabase() {
        project().close();
    }

    /** Adds lines to dbt_project.yml. */
    TestProject settings(String yaml) {
        return project().write("dbt_project.yml", project().read("dbt_project.yml") + yaml + "\n");
    }

    /** Installs a package that has one file of macros. */
    TestProject install(String name, String macros) {
        return project()
                .write("dbt_packages/" + name + "/dbt_project.yml", "name: " + name + "\nversion: '2.0'\n")
                .write("dbt_packages/" + name + "/macros/all.sql", macros);
    }

    /** Runs a template as the body of an operation. */
    CommandResult operate(String template) {
        return project()
                .write("macros/probe.sql", "{% macro probe() %}" + template + "{% endmacro %}")
                .run("-q run-operation probe");
    }

    /** What each expression prints in an operation, after the given statements. */
    List<String> evaluate(String statements, String... expressions) {
        StringBuilder template = new StringBuilder(statements);
        for (String expression : expressions) {
            template.append("{{ print(").append(expression).append(") }}");
        }
        return operate(template.toString()).succeeds().lines();
    }

    /** The compiled text of a model. */
    String compile(String template, String flags) {
        project()
                .write("models/probe.sql", template)
                .run("compile -s probe " + flags)
                .succeeds();
        return project().read("target/compiled/app/models/probe.sql").strip();
    }

    String compile(String template) {
        return compile(template, "");
    }
}
