package dev.varve.conformance;

import dev.varve.testing.Spark;
import dev.varve.testing.TestProject;
import dev.varve.testing.TestWarehouse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.Yaml;

/** One file under {@code src/test/resources/conformance}. The README there gives the format. */
public record Case(String name, Map<String, Object> definition) {
    private static final Path FOLDER = Path.of("src/test/resources/conformance");

    /** {@code name} is the file's path, such as {@code core/hooks.yml}. */
    public static Case at(String name) {
        try {
            return new Case(name, new Yaml().load(Files.readString(FOLDER.resolve(name))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The cases in whose names the pattern is found. */
    public static List<Case> matching(String pattern) throws IOException {
        try (var files = Files.walk(FOLDER)) {
            return files.map(file -> FOLDER.relativize(file).toString())
                    .filter(name -> name.endsWith(".yml"))
                    .filter(Pattern.compile(pattern).asPredicate())
                    .sorted()
                    .map(Case::at)
                    .toList();
        }
    }

    public boolean appliesTo(TestWarehouse warehouse) {
        return names(definition, warehouse);
    }

    private static boolean names(Map<?, ?> part, TestWarehouse warehouse) {
        return !(part.get("engines") instanceof List<?> engines) || engines.contains(warehouse.type());
    }

    /** Takes the steps on a new database, in a new project under {@code folder}. */
    public void play(TestWarehouse warehouse, Path folder) throws IOException {
        try (TestProject project = new TestProject(warehouse, Files.createTempDirectory(folder, "case"))) {
            take(Map.of("write", definition.getOrDefault("files", Map.of())), warehouse, project);
            List<?> steps = (List<?>) definition.get("steps");
            for (int i = 0; i < steps.size(); i++) {
                try {
                    take((Map<?, ?>) steps.get(i), warehouse, project);
                } catch (AssertionError e) {
                    throw new AssertionError(name + ", step " + (i + 1) + ": " + e.getMessage(), e.getCause());
                }
            }
        }
    }

    private static void take(Map<?, ?> step, TestWarehouse warehouse, TestProject project) {
        if (names(step, warehouse)) {
            Map<Object, Object> keys = new HashMap<>(step);
            keys.remove("engines");
            new Step(warehouse instanceof Spark ? new SpellingForSpark(project.database()).of(keys) : keys)
                    .take(project);
        }
    }
}
