package dev.varve.project.manifest;

import dev.varve.diagnostic.SourcePosition;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Anything that a project declares. */
public sealed interface Resource
        permits Node, Source, UnitTest, Exposure, Metric, SemanticModel, SavedQuery, Group, Doc, Macro {
    Identity identity();

    ResourceType type();

    default String uniqueId() {
        return identity().uniqueId();
    }

    default String name() {
        return identity().name();
    }

    /** Its name as users write it, with a table's source or a model's version: {@code raw.orders}, {@code orders.v2}. */
    default String label() {
        return name();
    }

    default String packageName() {
        return identity().packageName();
    }

    default String path() {
        return identity().path();
    }

    default String originalFilePath() {
        return identity().originalFilePath();
    }

    default List<String> fqn() {
        return identity().fqn();
    }

    default SourcePosition position() {
        return identity().position();
    }

    /** Whether this is a model of another project, which can be read but has no file here and is never built. */
    default boolean isExternal() {
        return originalFilePath().isEmpty();
    }

    default NodeConfig config() {
        return NodeConfig.EMPTY;
    }

    /** The settings that the user wrote, with the Jinja of dbt_project.yml left as text. */
    default Map<String, Object> unrenderedConfig() {
        return Map.of();
    }

    default Dependencies dependsOn() {
        return Dependencies.NONE;
    }

    default List<String> tags() {
        return config().tags();
    }

    default Map<String, Object> meta() {
        return config().meta();
    }

    /** The name of the group that owns the resource. */
    default @Nullable String group() {
        return config().string("group");
    }
}
