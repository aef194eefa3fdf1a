package dev.varve.project.graph;

import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds where data tests hold up a {@code build}. A node waits for a test when everything that the test reads is
 * upstream of the node, a rule that can never close a cycle. Only the nearest such nodes are named, because the others
 * wait for those anyway.
 */
final class TestGates {
    /** The tests of one set of parents, and the nodes that start only once all of them have passed. */
    record Gate(List<String> tests, List<String> waiting) {}

    private final Graph graph;

    /** The nodes that can wait. Each comes after its descendants, which keeps the bit sets short. */
    private final List<String> numbered = new ArrayList<>();

    /** For each resource, the numbers of its descendants. */
    private final Map<String, BitSet> descendants = new HashMap<>();

    private TestGates(Graph graph) {
        this.graph = graph;
    }

    static List<Gate> of(Graph graph, Set<String> selected) {
        Map<Set<String>, List<String>> testsByParents = new LinkedHashMap<>();
        Set<String> testedTogether = new HashSet<>();
        for (Resource member : graph.members()) {
            List<String> parents = member.dependsOn().nodes();
            if (member instanceof DataTest && !parents.isEmpty() && selected.contains(member.uniqueId())) {
                testsByParents
                        .computeIfAbsent(Set.copyOf(parents), key -> new ArrayList<>())
                        .add(member.uniqueId());
                if (parents.size() > 1) {
                    testedTogether.addAll(parents);
                }
            }
        }
        TestGates finder = new TestGates(graph);
        if (!testedTogether.isEmpty()) {
            finder.indexBelow(testedTogether);
        }
        List<Gate> gates = new ArrayList<>();
        for (Map.Entry<Set<String>, List<String>> group : testsByParents.entrySet()) {
            gates.add(new Gate(group.getValue(), finder.nearestBelowAll(group.getKey())));
        }
        return gates;
    }

    private void indexBelow(Collection<String> roots) {
        Set<String> relevant = graph.withDescendants(roots, Integer.MAX_VALUE);
        Map<String, Integer> numbers = new HashMap<>();
        for (String id : graph.leavesFirst()) {
            if (!relevant.contains(id)) {
                continue;
            }
            BitSet below = new BitSet();
            for (String child : graph.children(id)) {
                below.or(descendants.get(child));
                Integer number = numbers.get(child);
                if (number != null) {
                    below.set(number);
                }
            }
            descendants.put(id, below);
            if (canWait(id)) {
                numbers.put(id, numbered.size());
                numbered.add(id);
            }
        }
    }

    private List<String> nearestBelowAll(Set<String> parents) {
        List<String> nearest = new ArrayList<>();
        if (parents.size() == 1) {
            nearest.addAll(graph.children(parents.iterator().next()));
            nearest.removeIf(child -> !canWait(child));
            return nearest;
        }
        BitSet common = new BitSet();
        common.set(0, numbered.size());
        for (String parent : parents) {
            common.and(descendants.get(parent));
        }
        for (int number = common.length() - 1; number >= 0; number = common.previousSetBit(number - 1)) {
            String id = numbered.get(number);
            nearest.add(id);
            common.andNot(descendants.get(id));
        }
        return nearest;
    }

    private boolean canWait(String id) {
        Resource resource = graph.manifest().get(id);
        return resource instanceof Node && !(resource instanceof DataTest);
    }
}
