package dev.varve.project;

import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.format.Yaml;
import dev.varve.testing.CommandResult;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DamagedYamlTest {
    private static final List<String> FILES = List.of(
            "dbt_project.yml",
            "models/marts/marts.yml",
            "models/marts/semantics.yml",
            "models/staging/sources.yaml",
            "snapshots/yaml/invoices.yml",
            "macros/own.yml");
    private static final List<Object> WRONG_VALUES = Arrays.asList(
            null,
            "",
            "{{",
            "a b",
            7L,
            true,
            List.of(),
            List.of(List.of()),
            Arrays.asList((Object) null),
            Map.of(),
            Map.of("a", 1L));

    @Test
    void aWrongValueAnywhereIsAcceptedOrExplainedWithItsPlace(@TempDir Path root) throws Exception {
        Random random = new Random(1);
        try (TestProject project = new TestProject(Engine.DUCKDB, root)) {
            project.copy(
                    Path.of(DamagedYamlTest.class.getResource("shop").toURI()).toString(), ".");
            for (int round = 0; round < 90; round++) {
                String file = FILES.get(round % FILES.size());
                String original = project.read(file);
                Object document = Yaml.parse(file, original);
                List<Map.Entry<String, Object>> entries = new ArrayList<>();
                collect(document, entries);
                Map.Entry<String, Object> damaged = entries.get(random.nextInt(entries.size()));
                damaged.setValue(WRONG_VALUES.get(random.nextInt(WRONG_VALUES.size())));
                CommandResult result = project.write(file, Json.text(document)).run("parse -q");
                result.neverSays("INTERNAL_ERROR");
                if (result.status() != 0) {
                    result.exits(2).says("\n  at ");
                }
                project.write(file, original);
            }
        }
    }

    private static void collect(Object value, List<Map.Entry<String, Object>> entries) {
        if (value instanceof List<?> list) {
            list.forEach(element -> collect(element, entries));
        }
        for (Map.Entry<String, Object> entry : Plain.map(value).entrySet()) {
            entries.add(entry);
            collect(entry.getValue(), entries);
        }
    }
}
