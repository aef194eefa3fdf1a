package dev.varve.project.artifact;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where an earlier run built a model, seed or snapshot.
 *
 * @param dictionary the {@code defer_relation} that templates see on the node
 */
public record DeferRelation(@Nullable String database, String schema, String alias, Map<String, Object> dictionary) {}
