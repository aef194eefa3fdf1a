package dev.varve.project.manifest;

import org.jspecify.annotations.Nullable;

/**
 * Where a node or a source lives in the warehouse.
 *
 * @param identifier a node's alias
 * @param relationName the three parts as SQL, or null where there is no relation
 */
public record Location(
        @Nullable String database,
        String schema,
        String identifier,
        @Nullable String relationName) {}
