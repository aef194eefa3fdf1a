package dev.varve.engine.run;

import dev.varve.engine.artifact.NodeResult;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Operation;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** How many there are of each kind, in words: "5 models, 1 seed". */
final class Counts {
    private Counts() {}

    /** What a project holds. */
    static String found(Manifest manifest) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        EnumMap<ResourceType, Integer> byType = new EnumMap<>(ResourceType.class);
        for (Resource resource : manifest.resources().values()) {
            byType.put(resource.type(), byType.getOrDefault(resource.type(), 0) + 1);
        }
        byType.remove(ResourceType.DOC);
        byType.put(ResourceType.MACRO, manifest.macros().all().size());
        for (Map.Entry<ResourceType, Integer> count : byType.entrySet()) {
            counts.put(noun(count.getKey()), count.getValue());
        }
        return words(counts);
    }

    /** What a run went through. */
    static String ran(List<NodeResult> results) {
        Map<String, Integer> counts = new TreeMap<>();
        for (NodeResult result : results) {
            Resource node = result.node();
            String noun = node instanceof Model
                    ? node.config().materialized().replace('_', ' ') + " model"
                    : node instanceof Operation ? "project hook" : noun(node.type());
            counts.put(noun, counts.getOrDefault(noun, 0) + 1);
        }
        return words(counts);
    }

    private static String noun(ResourceType type) {
        return type == ResourceType.TEST ? "data test" : type.label();
    }

    private static String words(Map<String, Integer> counts) {
        StringJoiner words = new StringJoiner(", ").setEmptyValue("nothing");
        for (Map.Entry<String, Integer> count : counts.entrySet()) {
            words.add(count.getValue() + " " + (count.getValue() == 1 ? count.getKey() : plural(count.getKey())));
        }
        return words.toString();
    }

    private static String plural(String noun) {
        return switch (noun) {
            case "analysis" -> "analyses";
            case "saved query" -> "saved queries";
            default -> noun + "s";
        };
    }
}
