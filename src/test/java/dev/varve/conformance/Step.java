package dev.varve.conformance;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Json;
import dev.varve.testing.CommandResult;
import dev.varve.testing.TestProject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One step of a case. The README beside the cases gives the format. */
record Step(Map<?, ?> keys) {
    private static final Set<Object> RUN_KEYS = Set.of("run", "env", "exit", "says", "never_says", "prints", "results");

    void take(TestProject project) {
        if (is("sql")) {
            project.sql(text("sql"));
        } else if (is("write")) {
            ((Map<?, ?>) keys.get("write")).forEach((path, text) -> write(project, (String) path, (String) text));
        } else if (is("copy", "to")) {
            project.copy(text("copy"), text("to"));
        } else if (is("query", "rows")) {
            assertThat((Object) project.query(text("query")))
                    .as(text("query"))
                    .isEqualTo(row(list("rows").toArray()));
        } else if (is("artifact", "at", "equals")) {
            Object found = project.json(text("artifact"), list("at").toArray());
            assertThat(found)
                    .as("%s at %s", text("artifact"), list("at"))
                    .isEqualTo(Json.parse("equals", Json.text(keys.get("equals"))));
        } else {
            assertThat(RUN_KEYS).as("the keys that a step may have").containsAll(keys.keySet());
            run(project);
        }
    }

    private static void write(TestProject project, String path, String text) {
        if (text == null) {
            project.delete(path);
        } else {
            project.write(path, text);
        }
    }

    private void run(TestProject project) {
        if (keys.containsKey("results") && !text("run").startsWith("retry")) {
            project.delete("target/run_results.json");
        }
        Map<String, String> variables = new HashMap<>();
        if (keys.get("env") instanceof Map<?, ?> given) {
            given.forEach((name, value) -> variables.put((String) name, (String) value));
        }
        CommandResult result = project.run(text("run"), variables);

        assertThat(result.status())
                .as("exit status of %s", result)
                .isIn(keys.containsKey("exit") ? list("exit") : List.of(0));
        list("says").forEach(word -> result.says(word.toString()));
        list("never_says").forEach(word -> result.neverSays(word.toString()));
        if (keys.containsKey("prints")) {
            assertThat(result.lines())
                    .containsExactlyInAnyOrderElementsOf(
                            list("prints").stream().map(String::valueOf).toList());
        }
        if (keys.containsKey("results")) {
            assertThat((Object) project.results()).as("results of %s", result).isEqualTo(keys.get("results"));
        }
    }

    private boolean is(String... names) {
        return keys.keySet().equals(Set.of(names));
    }

    private String text(String key) {
        return (String) keys.get(key);
    }

    private List<?> list(String key) {
        Object value = keys.get(key);
        return value instanceof List<?> items ? items : value == null ? List.of() : List.of(value);
    }
}
