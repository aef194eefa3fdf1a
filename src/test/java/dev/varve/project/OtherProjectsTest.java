package dev.varve.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Plain;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two projects on one database, of which {@code app} reads the public models of {@code upstream}. */
class OtherProjectsTest {
    private static final String UPSTREAM = " --project-dir upstream --target prod";
    private static final String MANIFEST = "upstream/target/manifest.json";

    private TestProject project;

    @BeforeEach
    void publish(@TempDir Path root) {
        project = new TestProject(Engine.DUCKDB, root)
                .write("upstream/dbt_project.yml", "name: upstream\nprofile: app")
                .write("upstream/models/workings.sql", "select 1 as edition")
                .write("upstream/models/orders_v1.sql", "select * from {{ ref('workings') }}")
                .write("upstream/models/orders_v2.sql", "select 2 as edition")
                .write(
                        "upstream/models/orders.yml",
                        "models: [{name: orders, access: public, versions: [{v: 1, deprecation_date: 2021-03-04}, {v: 2}]}]")
                .write("dependencies.yml", "projects: [{name: upstream}]")
                .write(
                        "dbt_project.yml",
                        "name: app\nprofile: app\nvars:\n  varve__projects: {upstream: \"{{ env_var('UP', '" + MANIFEST
                                + "') }}\"}")
                .write("models/reader.sql", "select * from {{ ref('upstream', 'orders') }}");
        project.run("run" + UPSTREAM).succeeds();
    }

    @AfterEach
    void close() {
        project.close();
    }

    @Test
    void readsTheLatestVersionAndBuildsNothingOfTheOtherProject() {
        project.run("build -s +reader --warn-error").succeeds();
        assertThat(project.results()).containsOnlyKeys("reader");
        assertThat(project.query("select edition = 2 from analytics.reader")).containsExactly(List.of(true));
        assertThat(project.run("ls -q").lines()).containsExactly("app.reader");
        assertThat(project.json("target/manifest.json", "parent_map", "model.app.reader"))
                .isEqualTo(List.of("model.upstream.orders.v2"));
        assertThat(Plain.map(project.json("target/manifest.json", "nodes")))
                .containsOnlyKeys("model.app.reader", "model.upstream.orders.v1", "model.upstream.orders.v2");
    }

    @Test
    void aPinnedReaderHearsOfTheDeprecation() {
        project.write("models/reader.sql", "select * from {{ ref('upstream', 'orders', v=1) }}");
        project.run("run")
                .succeeds()
                .says("'reader' reads model 'orders.v1'", "2021-03-04", "ref('upstream', 'orders', v=2)")
                .neverSays("passed its");
        assertThat(project.query("select edition = 1 from analytics.reader")).containsExactly(List.of(true));
    }

    @Test
    void onlyPublicModelsResolveAndOnlyByTheirProjectsName() {
        project.write("models/reader.sql", "{{ ref('upstream', 'workings') }}")
                .run("parse")
                .exits(2)
                .says("[ACCESS_DENIED]", "models/reader.sql:1");
        project.write("models/reader.sql", "{{ ref('orders') }}")
                .run("parse")
                .exits(2)
                .says("[REFERENCE_NOT_FOUND]", "model.upstream.orders.v2");
        project.write("models/reader.sql", "{{ ref('upstream', 'ordres') }}")
                .run("parse")
                .exits(2)
                .says("Did you mean 'orders'?");
    }

    @Test
    void aModelCannotBeBuiltOverTheOtherProjects() {
        project.write("models/orders_v2.sql", "select 3")
                .run("run --target prod")
                .exits(2)
                .says("[DUPLICATE_RELATION]");
    }

    @Test
    void aManifestThatCannotBeUsedIsNamed() {
        project.run("parse", Map.of("UP", "gone.json")).exits(2).says("[STATE_MISSING]", "gone.json");
        project.write("new.json", project.read(MANIFEST).replace("manifest/v12", "manifest/v99"));
        project.run("parse", Map.of("UP", "new.json")).exits(2).says("[STATE_VERSION]", "new.json");
        project.run("parse").succeeds();
        project.run("parse", Map.of("UP", "target/manifest.json")).exits(2).says("'app', not of 'upstream'");
        project.run("parse --vars 'varve__projects: {}'").exits(2).says("dependencies.yml:1", "varve__projects");
    }
}
