package dev.varve.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Plain;
import dev.varve.format.Yaml;
import dev.varve.testing.CommandResult;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the faulty projects of faults.yml, each of which must be explained with its code, its place and a hint. */
class ProjectErrorsTest {
    static Stream<Arguments> faults() throws Exception {
        Path file = Path.of(ProjectErrorsTest.class.getResource("faults.yml").toURI());
        return Plain.map(Yaml.parse("faults.yml", Files.readString(file))).entrySet().stream()
                .map(fault -> Arguments.of(fault.getKey(), fault.getValue()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void explains(String name, Map<String, Object> fault, @TempDir Path root) {
        try (TestProject project = new TestProject(Engine.DUCKDB, root)) {
            Plain.map(fault.get("files")).forEach((path, text) -> project.write(path, (String) text));
            if (fault.get("settings") instanceof String settings) {
                project.write("dbt_project.yml", "name: app\nprofile: app\n" + settings);
            }
            boolean fatal = fault.containsKey("error");
            CommandResult result = project.run("parse " + fault.getOrDefault("options", ""));
            result.exits(fatal ? 2 : 0)
                    .says("[" + fault.get(fatal ? "error" : "warning") + "]", "at " + fault.get("at"), "hint: ")
                    .says(Plain.strings(fault.get("says")).toArray(String[]::new))
                    .neverSays("Exception", "hunter2");
            assertThat(Files.exists(root.resolve("target")))
                    .as(name + " writes artifacts")
                    .isEqualTo(!fatal);
            if (!fatal) {
                project.run("parse --warn-error").exits(2);
            }
        }
    }
}
