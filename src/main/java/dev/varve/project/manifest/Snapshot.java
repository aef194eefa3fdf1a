package dev.varve.project.manifest;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A query whose changing rows are kept as history. Its settings have been checked for gaps and conflicts.
 *
 * @param dbtLocation where dbt builds a YAML snapshot that has no config of its own, for which it ignores the
 *     project's schema and alias; null for any other snapshot
 */
public record Snapshot(
        NodeCore core,
        Contract contract,
        List<Constraint> constraints,
        @Nullable Location dbtLocation) implements Node {
    @Override
    public ResourceType type() {
        return ResourceType.SNAPSHOT;
    }

    @Override
    public Snapshot withCore(NodeCore core) {
        return new Snapshot(core, contract, constraints, dbtLocation);
    }
}
