package dev.varve.project.manifest;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A set of resources with one owner.
 *
 * @param owner with {@code email} and {@code name} always present
 */
public record Group(
        Identity identity,
        Map<String, Object> owner,
        @Nullable String description,
        NodeConfig config) implements Resource {
    @Override
    public ResourceType type() {
        return ResourceType.GROUP;
    }
}
