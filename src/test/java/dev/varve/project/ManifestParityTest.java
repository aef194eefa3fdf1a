package dev.varve.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Parses the project {@code shop}, which uses most of what a project can declare. shop.json holds the ids, configs,
 * names and dependencies that dbt-core 1.11.7 gave for it.
 */
class ManifestParityTest {
    @Test
    void parsesAProjectAsDbtDoes(@TempDir Path root) throws Exception {
        Path shop = Path.of(ManifestParityTest.class.getResource("shop").toURI());
        try (TestProject project = new TestProject(Engine.DUCKDB, root)) {
            project.copy(shop.toString(), ".")
                    .profile(Map.of("path", "app.duckdb"))
                    .run("parse")
                    .succeeds();
            Plain.map(Json.read(shop.resolveSibling("shop.json"))).forEach((section, expected) -> {
                Map<String, Object> actual = Plain.map(project.json("target/manifest.json", section));
                assertThat(actual.keySet())
                        .as(section)
                        .containsExactlyInAnyOrderElementsOf(Plain.map(expected).keySet());
                assertHolds(actual, expected, section);
            });
            assertThat(Plain.map(project.json("target/manifest.json", "disabled")))
                    .containsKeys("model.shop.customers", "source.shop.billing.closed");
            assertThat(project.json("target/manifest.json", "macros", "macro.kit.greet", "depends_on", "macros"))
                    .isEqualTo(List.of("macro.shop.default__greet"));
            assertThat(project.json("target/manifest.json", "macros", "macro.shop.announce", "description"))
                    .isEqualTo("Says a word.");
        }
    }

    private static void assertHolds(Object actual, Object expected, String path) {
        if (expected instanceof Map && actual instanceof Map) {
            Plain.map(expected)
                    .forEach((key, value) -> assertHolds(Plain.map(actual).get(key), value, path + " > " + key));
        } else {
            assertThat(actual).as(path).isEqualTo(expected);
        }
    }
}
