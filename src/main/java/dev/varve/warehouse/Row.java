package dev.varve.warehouse;

import org.jspecify.annotations.Nullable;

/** The current row of {@link Session#read}. Columns count from 0, and one that is not asked for costs next to nothing. */
public interface Row {
    /** A column of text. */
    @Nullable
    String text(int column);

    /** A {@code bigint} column, in which null reads as 0. */
    long number(int column);
}
