package dev.varve.project.manifest;

/** The arguments of a {@code source()} call. */
public record SourceRef(String sourceName, String tableName) {
    @Override
    public String toString() {
        return "source('" + sourceName + "', '" + tableName + "')";
    }
}
