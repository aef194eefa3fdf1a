package dev.varve.project.manifest;

import java.util.Map;

/**
 * The entities, dimensions and measures of a model.
 *
 * @param details the manifest's keys {@code model}, {@code node_relation}, {@code description}, {@code label},
 *     {@code defaults}, {@code entities}, {@code measures}, {@code dimensions}, {@code metadata} and
 *     {@code primary_entity}
 */
public record SemanticModel(
        Identity identity,
        Map<String, Object> details,
        NodeConfig config,
        Map<String, Object> unrenderedConfig,
        Dependencies dependsOn)
        implements Resource {
    @Override
    public ResourceType type() {
        return ResourceType.SEMANTIC_MODEL;
    }
}
