package dev.varve.project.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.project.graph.RunQueue.Order;
import dev.varve.project.manifest.Analysis;
import dev.varve.project.manifest.Checksum;
import dev.varve.project.manifest.Code;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Dependencies;
import dev.varve.project.manifest.Identity;
import dev.varve.project.manifest.Location;
import dev.varve.project.manifest.MacroIndex;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.NodeConfig;
import dev.varve.project.manifest.NodeCore;
import dev.varve.project.manifest.Properties;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.UnitTest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RunQueueTest {
    private static final SourcePosition NOWHERE = SourcePosition.of("models/any.sql");

    @Test
    void runsTheShallowestFirstAndKeepsOrderThroughUnselectedNodes() {
        Graph graph = graph("z", "hidden z", "a hidden", "m");

        assertThat(run(graph.queue(Set.of("a", "m", "z"), Order.DEPENDENCIES), "z"))
                .containsExactly("m", "z", "a blocked by z");
        assertThat(run(graph.queue(Set.of("a", "m", "z"), Order.INDEPENDENT), "z"))
                .containsExactly("a", "m", "z");
    }

    @Test
    void aBuildHoldsBackOnlyWhatLiesBelowAllParentsOfATest() {
        Graph graph = graph("a", "b", "test_ab a b", "only_a a", "both only_a b", "last both");

        assertThat(run(graph.queue(ids(graph), Order.BUILD), "test_ab"))
                .containsExactly("a", "b", "only_a", "test_ab", "both blocked by test_ab", "last blocked by test_ab");
        assertThat(run(graph.queue(ids(graph), Order.DEPENDENCIES), "test_ab")).contains("both", "last");
    }

    @Test
    void aBuildRunsUnitTestsJustBeforeTheirModel() {
        Graph graph = graph("a", "test_a a", "b a", "c a", "unit_b b", "d b");

        assertThat(run(graph.queue(ids(graph), Order.BUILD), "unit_b"))
                .containsExactly("a", "test_a", "unit_b", "b blocked by unit_b", "c", "d blocked by unit_b");
        assertThat(run(graph.queue(ids(graph), Order.BUILD), "test_a")).contains("unit_b blocked by test_a");
    }

    @Test
    void aLongChainOfTestedNodesNeedsNoDeepStack() {
        List<String> lines = new ArrayList<>(List.of("n0"));
        for (int i = 1; i < 20_000; i++) {
            lines.add("n" + i + " n" + (i - 1));
            lines.add("test_" + i + " n" + i + " n" + i / 2);
        }
        Graph graph = graph(lines.toArray(String[]::new));

        assertThat(run(graph.queue(ids(graph), Order.BUILD), "test_19998"))
                .hasSize(lines.size())
                .contains("n19998", "n19999 blocked by test_19998");
    }

    @Property(tries = 200, seed = "7")
    void aFailedTestBlocksExactlyTheNodesBelowAllItsParents(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> lines = new ArrayList<>(List.of("n0"));
        for (int i = 1; i < 14; i++) {
            lines.add("n" + i + someOf(i, random.nextInt(4), random));
        }
        lines.add("test_x" + someOf(7, 1 + random.nextInt(3), random));
        Graph graph = graph(lines.toArray(String[]::new));
        Set<String> selected = ids(graph);
        selected.removeIf(id -> !id.equals("test_x") && random.nextInt(4) == 0);

        List<String> outcomes = run(graph.queue(selected, Order.BUILD), "test_x");

        List<String> expected = new ArrayList<>();
        for (String id : selected) {
            Set<String> ancestors = graph.withAncestors(graph.parents(id), Integer.MAX_VALUE);
            boolean blocked = !id.equals("test_x") && ancestors.containsAll(graph.parents("test_x"));
            expected.add(blocked ? id + " blocked by test_x" : id);
        }
        assertThat(outcomes).containsExactlyInAnyOrderElementsOf(expected);
    }

    private static String someOf(int nodes, int count, Random random) {
        StringBuilder parents = new StringBuilder();
        random.ints(count, 0, nodes).forEach(parent -> parents.append(" n").append(parent));
        return parents.toString();
    }

    private static List<String> run(RunQueue queue, String failing) {
        List<String> outcomes = new ArrayList<>();
        for (Optional<String> next = queue.poll(); next.isPresent(); next = queue.poll()) {
            String id = next.get();
            outcomes.add(queue.blockedBy(id)
                    .map(cause -> id + " blocked by " + cause)
                    .orElse(id));
            queue.finish(id, id.equals(failing));
        }
        assertThat(queue.isFinished()).isTrue();
        return outcomes;
    }

    private static Set<String> ids(Graph graph) {
        return new HashSet<>(graph.manifest().resources().keySet());
    }

    /** Each line is a node and its parents. A name's prefix makes it a data test or a unit test. */
    private static Graph graph(String... lines) {
        List<Resource> resources = new ArrayList<>();
        for (String line : lines) {
            List<String> words = List.of(line.split(" "));
            Dependencies parents = Dependencies.NONE.withNodes(new LinkedHashSet<>(words.subList(1, words.size())));
            resources.add(resource(words.get(0), parents));
        }
        return Graph.of(new Manifest(
                "app", resources, List.of(), List.of(), new MacroIndex("app", List.of(), List.of(), Map.of()), false));
    }

    private static Resource resource(String id, Dependencies parents) {
        Identity identity = new Identity(id, id, "app", id, id, List.of("app", id), NOWHERE);
        if (id.startsWith("unit_")) {
            UnitTest.Fixture rows = new UnitTest.Fixture("dict", List.of(), null, null, NOWHERE);
            return new UnitTest(identity, "", List.of(), rows, "", null, NodeConfig.EMPTY, parents, null, null, null);
        }
        NodeCore core = new NodeCore(
                identity,
                new Code("select 1", "sql", Checksum.NONE, NOWHERE),
                NodeConfig.EMPTY,
                Map.of(),
                List.of(),
                new Location(null, "main", id, null),
                Properties.NONE,
                parents);
        return id.startsWith("test_") ? new DataTest(core, null) : new Analysis(core);
    }
}
