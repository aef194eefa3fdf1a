package dev.varve.project.artifact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Plain;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The project {@code shop} has every kind of resource. Its state/manifest.json is what dbt 1.11.7 wrote for it, without
 * dbt's own macros and docs and without the fields that change from run to run.
 */
class ManifestArtifactTest {
    private static final String LEFT_OUT =
            "/metadata/.*|/(macros/macro|docs/doc)\\.(?!shop).*|.*/(created_at|root_path)";

    private TestProject project;

    @BeforeEach
    void copyShop(@TempDir Path root) throws Exception {
        Path shop = Path.of(getClass().getResource("shop").toURI());
        project = new TestProject(Engine.DUCKDB, root).copy(shop.toString(), ".");
    }

    @AfterEach
    void close() {
        project.close();
    }

    @Test
    void holdsWhatDbtWritesForEveryKindOfResource() {
        project.run("ls").succeeds();

        Map<String, Object> ours = flatten(project.json("target/manifest.json"));
        Map<String, Object> theirs = flatten(project.json("state/manifest.json"));

        Set<String> paths = new TreeSet<>(theirs.keySet());
        ours.keySet().stream().filter(path -> !path.matches(LEFT_OUT)).forEach(paths::add);
        paths.removeIf(path -> Objects.equals(ours.getOrDefault(path, "absent"), theirs.getOrDefault(path, "absent")));

        assertThat(paths)
                .as("the fields that differ")
                .containsExactly(
                        // dbt lets the project's model settings leak into groups.
                        "/groups/group.shop.g/config/meta",
                        "/groups/group.shop.g/config/meta/a",
                        "/groups/group.shop.g/config/persist_docs/relation",
                        // Varve compares the contents of these two, and not their hashes.
                        "/nodes/snapshot.shop.snap/checksum/checksum",
                        "/unit_tests/unit_test.shop.ver.ut_v1/checksum");
    }

    @Test
    void nothingIsModifiedAgainstDbtsManifestOfTheSameProject() {
        assertThat(project.run("ls -q -s state:modified state:new --resource-type all --state state")
                        .succeeds()
                        .lines())
                .isEmpty();
    }

    @Test
    void writesTheSemanticManifestAndTheShapeOfTheGraph() {
        project.run("ls").succeeds();

        assertThat(flatten(project.json("target/semantic_manifest.json")))
                .containsEntry("/semantic_models/0/node_relation/alias", "orders")
                .containsEntry("/metrics/1/type_params/expr", "total*2")
                .containsEntry("/saved_queries/0/exports/0/config/export_as", "table")
                .containsEntry("/project_configuration/time_spines/0/primary_column/time_granularity", "day");
        assertThat(Plain.map(project.json("target/graph_summary.json", "linked")))
                .hasSameSizeAs(Plain.map(project.json("state/manifest.json", "parent_map")));
    }

    @Test
    void writesNothingWhenToldSo() {
        project.run("ls --no-write-json").succeeds();

        assertThat(project.root().resolve("target/manifest.json")).doesNotExist();
    }

    private static Map<String, Object> flatten(Object document) {
        Map<String, Object> leaves = new TreeMap<>();
        flatten("", document, leaves);
        return leaves;
    }

    private static void flatten(String path, Object value, Map<String, Object> leaves) {
        if (value instanceof Map<?, ?> map && !map.isEmpty()) {
            map.forEach((key, inner) -> flatten(path + "/" + key, inner, leaves));
        } else if (value instanceof List<?> list && !list.isEmpty()) {
            for (int i = 0; i < list.size(); i++) {
                flatten(path + "/" + i, list.get(i), leaves);
            }
        } else {
            leaves.put(path, value);
        }
    }
}
