package dev.varve.project.manifest;

import java.util.List;

/** A query whose changing rows are kept as history. Its settings have been checked for gaps and conflicts. */
public record Snapshot(NodeCore core, Contract contract, List<Constraint> constraints) implements Node {
    @Override
    public ResourceType type() {
        return ResourceType.SNAPSHOT;
    }

    @Override
    public Snapshot withCore(NodeCore core) {
        return new Snapshot(core, contract, constraints);
    }
}
