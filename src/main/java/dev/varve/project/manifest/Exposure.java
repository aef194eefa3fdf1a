package dev.varve.project.manifest;

import java.util.Map;

/**
 * A use of the project's data outside it.
 *
 * @param details the manifest's keys {@code type}, {@code owner}, {@code description}, {@code label}, {@code maturity}
 *     and {@code url}
 */
public record Exposure(
        Identity identity,
        Map<String, Object> details,
        NodeConfig config,
        Map<String, Object> unrenderedConfig,
        Dependencies dependsOn)
        implements Resource {
    @Override
    public ResourceType type() {
        return ResourceType.EXPOSURE;
    }
}
