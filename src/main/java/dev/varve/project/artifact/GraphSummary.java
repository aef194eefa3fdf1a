package dev.varve.project.artifact;

import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.project.graph.Graph;
import dev.varve.project.manifest.Resource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes graph_summary.json: the graph's shape alone, with the nodes numbered. */
public final class GraphSummary {
    private GraphSummary() {}

    public static void write(Path folder, Graph graph, String invocationId) {
        Map<String, Integer> numbers = new HashMap<>();
        for (Resource member : graph.members()) {
            numbers.put(member.uniqueId(), numbers.size());
        }
        Map<Integer, Object> linked = new LinkedHashMap<>();
        for (Resource member : graph.members()) {
            List<Integer> successors = new ArrayList<>();
            for (String child : graph.children(member.uniqueId())) {
                successors.add(numbers.get(child));
            }
            Map<String, Object> entry =
                    Plain.mapOf("name", member.uniqueId(), "type", member.type().key());
            if (!successors.isEmpty()) {
                entry.put("succ", successors);
            }
            linked.put(linked.size(), entry);
        }
        Json.write(folder.resolve("graph_summary.json"), Plain.mapOf("_invocation_id", invocationId, "linked", linked));
    }
}
