package dev.varve.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.Yaml;

/**
 * Plays every case under {@code src/test/resources/conformance} on each engine that it names. {@code -Dcases=REGEX}
 * and {@code -Dengines=duckdb} narrow the run.
 */
class ConformanceTest {
    private static final Path CASES = Path.of("src/test/resources/conformance");

    @TempDir
    Path folder;

    @TestFactory
    List<DynamicTest> cases() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path file : chosenFiles()) {
            Map<String, Object> definition = new Yaml().load(Files.readString(file));
            for (Engine engine : Engine.values()) {
                if (appliesTo(definition, engine)) {
                    String name = CASES.relativize(file) + " on " + engine.type();
                    tests.add(DynamicTest.dynamicTest(name, () -> play(name, definition, engine)));
                }
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    private static List<Path> chosenFiles() throws IOException {
        Pattern chosen = Pattern.compile(System.getProperty("cases", ""));
        try (var files = Files.walk(CASES)) {
            return files.filter(file -> file.toString().endsWith(".yml"))
                    .filter(file ->
                            chosen.matcher(CASES.relativize(file).toString()).find())
                    .sorted()
                    .toList();
        }
    }

    private static boolean appliesTo(Map<String, Object> definition, Engine engine) {
        return ((List<?>) definition.getOrDefault("engines", List.of(engine.type()))).contains(engine.type())
                && System.getProperty("engines", engine.type()).contains(engine.type());
    }

    private void play(String name, Map<String, Object> definition, Engine engine) throws IOException {
        try (TestProject project = new TestProject(engine, Files.createTempDirectory(folder, "case"))) {
            new Step(Map.of("write", definition.getOrDefault("files", Map.of()))).take(project);
            List<?> steps = (List<?>) definition.get("steps");
            for (int i = 0; i < steps.size(); i++) {
                try {
                    new Step((Map<?, ?>) steps.get(i)).take(project);
                } catch (AssertionError e) {
                    throw new AssertionError(name + ", step " + (i + 1) + ": " + e.getMessage(), e.getCause());
                }
            }
        }
    }
}
