package dev.varve.history;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows read from a history, as plain values, each with how it differs from the one that it follows. */
public record Listing(List<String> columns, List<Entry> entries) {
    public enum Change {
        ADDED,
        CHANGED,
        DELETED
    }

    /**
     * @param differences the source columns that changed; empty unless the row is {@link Change#CHANGED}
     * @param deletedAt in a record's versions, the end of one that a deletion closed without leaving a deletion record
     */
    public record Entry(
            Change change,
            List<@Nullable Object> values,
            List<Difference> differences,
            @Nullable Object deletedAt) {
        Entry(Change change, List<@Nullable Object> values, List<Difference> differences) {
            this(change, values, differences, null);
        }
    }

    public record Difference(
            String column,
            @Nullable Object before,
            @Nullable Object after) {}
}
