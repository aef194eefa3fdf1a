package dev.varve.project.manifest;

/** A query that is compiled and never run. */
public record Analysis(NodeCore core) implements Node {
    @Override
    public ResourceType type() {
        return ResourceType.ANALYSIS;
    }

    @Override
    public Analysis withCore(NodeCore core) {
        return new Analysis(core);
    }
}
