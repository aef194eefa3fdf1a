package dev.varve.project.select;

import static dev.varve.testing.Fuzzer.pick;

import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.event.Terminal;
import dev.varve.engine.invocation.Cancellation;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.format.Yaml;
import dev.varve.project.artifact.PreviousState;
import dev.varve.project.graph.Graph;
import dev.varve.testing.Fuzzer;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Any {@code --select} and any selectors.yml gives a set of nodes or a diagnostic. */
class SelectionFuzzTest extends SelectionFixture {
    private static final List<String> CRITERIA = List.of("""
            sessions @report 2+report+1 +stg_events+ app.marts.* *s*s*s*x marts.f?nance.[!a-q]eport report.v2 [z-a] *
            tag:night* group:finance access:public source:app.raw.events source:raw+ models/**/**/r*.sql path:./models/marts
            file:report.sql package:this config.meta.tier:gold config.severity:WARN config:x test_name:unique test_type:unit
            resource_type:seed state:modified+ state:modified.body state:new state:modified.contract exposure:app.board
            metric:* result:error source_status:fresher version:latest semantic_model:a saved_query:a.b unit_test:adds_up
            tag:nightly,config.materialized:table""".split("\\s+"));
    private static final List<String> FIELDS = List.of(
            "parents: true, parents_depth: 1",
            "children: 1, children_depth: -1",
            "childrens_parents: true",
            "indirect_selection: cautious",
            "indirect_selection: buildable",
            "value: [1, {a: null}]",
            "value: 2024-01-01",
            "method: selector, value: first",
            "method: null");

    @Test
    void anySelectionGivesNodesOrIsRefused() throws InterruptedException {
        project.run("seed").succeeds();
        Graph graph = graph();
        PreviousState state = new PreviousState(project.root().resolve("target"));
        SelectionContext context = new SelectionContext(
                project.root(),
                Selectors.of(null, IndirectSelection.EAGER),
                state,
                state,
                false,
                value -> value,
                (name, warning) -> {},
                earlier -> {});

        Fuzzer.run(3000, SelectionFuzzTest::text, text -> {
            IndirectSelection mode = pick(new Random(text.hashCode()), List.of(IndirectSelection.values()));
            Selection selection = text.startsWith("selectors:")
                    ? Selectors.of(Yaml.parse("selectors.yml", text), mode).named("second")
                    : Selection.of(List.of(text), List.of(text.substring(text.length() / 2)), mode);
            new NodeSelector(graph, context).select(selection);
        });
    }

    private static String text(Random random) {
        if (random.nextInt(4) > 0) {
            return Fuzzer.mutate(random, pick(random, CRITERIA) + " " + pick(random, CRITERIA), CRITERIA);
        }
        String file = "selectors: [{name: first, definition: %s}, {name: second, default: true, definition: %s}]"
                .formatted(definition(random, 1), definition(random, 3));
        return random.nextBoolean() ? file : Fuzzer.mutate(random, file, FIELDS);
    }

    private static String definition(Random random, int depth) {
        String inner = depth == 0 ? "report" : definition(random, depth - 1) + ", " + definition(random, depth - 1);
        return switch (random.nextInt(6)) {
            case 0 -> "{union: [" + inner + "]}";
            case 1 -> "{intersection: [report, {exclude: [" + inner + "]}]}";
            case 2 -> "{method: fqn, value: '*', " + pick(random, FIELDS) + ", exclude: [" + inner + "]}";
            case 3 -> "{method: tag, value: nightly, " + pick(random, FIELDS) + "}";
            default -> "'" + pick(random, CRITERIA) + "'";
        };
    }

    private Graph graph() {
        Path root = project.root();
        Flags flags = new Flags(Map.of(
                "which",
                "ls",
                "project_dir",
                root.toString(),
                "profiles_dir",
                root.toString(),
                "log_level",
                "none",
                "log_level_file",
                "none",
                "log_format",
                "text",
                "log_format_file",
                "text"));
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
        Invocation invocation =
                Invocation.start(flags, root, Map.of(), new Terminal(nowhere, nowhere), new Cancellation());
        return Graph.of(LoadedProject.load(invocation).manifest());
    }
}
