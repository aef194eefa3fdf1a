package dev.varve.warehouse;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of plain values. A value of a type that has no plain form, such as a UUID, is its text. */
public record QueryResult(List<String> columnNames, List<List<@Nullable Object>> rows, StatementStatus status) {
    /** The first value of the first row, which must exist. */
    public @Nullable Object scalar() {
        return rows.get(0).get(0);
    }
}
