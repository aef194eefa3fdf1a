package dev.varve.warehouse;

import org.jspecify.annotations.Nullable;

/** Takes the values of one row of {@link Session#write}, in the order of the table's columns. */
public interface RowWriter {
    /** For a column of text. */
    RowWriter text(@Nullable String value);

    /** For a {@code bigint} column. */
    RowWriter number(long value);
}
