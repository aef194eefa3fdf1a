package dev.varve.warehouse;

import org.jspecify.annotations.Nullable;

/** The database refused one row of a bulk load. Only the caller knows where that row came from. */
public final class RowRejectedException extends RuntimeException {
    private final long row;

    public RowRejectedException(long row, String reason, @Nullable Throwable cause) {
        super(reason, cause);
        this.row = row;
    }

    /** Counted from 1. */
    public long row() {
        return row;
    }
}
