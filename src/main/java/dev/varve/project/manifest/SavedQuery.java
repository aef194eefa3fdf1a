package dev.varve.project.manifest;

import java.util.List;
import java.util.Map;

/**
 * A named query over metrics.
 *
 * @param details the manifest's keys {@code query_params}, {@code exports}, {@code description}, {@code label} and
 *     {@code metadata}
 */
public record SavedQuery(
        Identity identity,
        Map<String, Object> details,
        List<String> tags,
        NodeConfig config,
        Map<String, Object> unrenderedConfig,
        Dependencies dependsOn)
        implements Resource {
    @Override
    public ResourceType type() {
        return ResourceType.SAVED_QUERY;
    }
}
