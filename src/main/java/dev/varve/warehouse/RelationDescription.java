package dev.varve.warehouse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A relation as documentation shows it.
 *
 * @param type such as {@code BASE TABLE} or {@code VIEW}
 */
public record RelationDescription(
        RelationName name,
        String type,
        @Nullable String comment,
        @Nullable String owner,
        List<ColumnDescription> columns) {
    /** {@code index} counts from 1. */
    public record ColumnDescription(
            String name, long index, String type, @Nullable String comment) {}
}
