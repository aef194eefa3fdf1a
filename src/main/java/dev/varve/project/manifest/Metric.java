package dev.varve.project.manifest;

import java.util.List;
import java.util.Map;

/**
 * A metric of the semantic layer. Varve places it in the graph and does not compute it.
 *
 * @param details the manifest's keys {@code description}, {@code label}, {@code type}, {@code type_params},
 *     {@code filter}, {@code metadata} and {@code time_granularity}
 */
public record Metric(
        Identity identity,
        Map<String, Object> details,
        List<String> tags,
        Map<String, Object> meta,
        NodeConfig config,
        Map<String, Object> unrenderedConfig,
        Dependencies dependsOn)
        implements Resource {
    @Override
    public ResourceType type() {
        return ResourceType.METRIC;
    }
}
