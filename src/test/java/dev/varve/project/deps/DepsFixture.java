package dev.varve.project.deps;

import dev.varve.testing.CommandResult;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A project without a profile, a hub of its own and one secret. */
abstract class DepsFixture {
    static final String SECRET = "s3cr3t-t0ken";

    @TempDir
    Path root;

    TestProject project;
    HubStandIn hub;

    @BeforeEach
    void start() throws IOException {
        project = new TestProject(Engine.DUCKDB, root).delete("profiles.yml");
        hub = new HubStandIn();
    }

    @AfterEach
    void stop() {
        hub.close();
        project.close();
    }

    /** Lists these packages, each as YAML on one line. */
    void list(String... entries) {
        project.write("packages.yml", "packages:\n  - " + String.join("\n  - ", entries) + "\n");
    }

    CommandResult deps(String flags) {
        return project.run("deps " + flags, Map.of("DBT_PACKAGE_HUB_URL", hub.url(), "DBT_ENV_SECRET_TOKEN", SECRET));
    }

    String versionOf(String name) {
        return project.read("dbt_packages/" + name + "/VERSION");
    }

    String[] installed() {
        return root.resolve("dbt_packages").toFile().list();
    }
}
