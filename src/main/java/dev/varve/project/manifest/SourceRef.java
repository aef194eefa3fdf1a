package dev.varve.project.manifest;

/** The arguments of a {@code source()} call. */
public record SourceRef(String sourceName, String tableName) {
    /** The {@link Source#label} of the table that it names. */
    public String label() {
        return sourceName + "." + tableName;
    }

    @Override
    public String toString() {
        return "source('" + sourceName + "', '" + tableName + "')";
    }
}
