package dev.varve.history;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.ErrorCode;
import dev.varve.diagnostic.VarveException;

/** Why a change to history was refused, or what is worth a warning about one. */
public enum HistoryErrorCode implements ErrorCode {
    SNAPSHOT_INVALID_SETTING(Category.PROJECT),
    SNAPSHOT_DUPLICATE_KEY(Category.PROJECT),
    SNAPSHOT_NULL_KEY(Category.PROJECT),
    SNAPSHOT_NULL_UPDATED_AT(Category.PROJECT),
    /** The type or value of {@code updated_at} cannot date a version. */
    SNAPSHOT_UNUSABLE_TIME(Category.PROJECT),
    /** A source column has a meta column's name, or values that the table cannot hold. */
    SNAPSHOT_COLUMN_CONFLICT(Category.PROJECT),
    SNAPSHOT_MASS_CHANGE(Category.PROJECT),
    /** The relation is not a table, or lacks meta columns. */
    SNAPSHOT_WRONG_TABLE(Category.PROJECT),
    SNAPSHOT_NOT_BUILT(Category.USAGE),
    SNAPSHOT_DAMAGED(Category.PROJECT),
    /** The bookkeeping was written by a newer Varve. */
    SNAPSHOT_NEWER_FORMAT(Category.USAGE),
    SNAPSHOT_CANNOT_UNDO(Category.USAGE),
    /** A name, key or time given to a command makes no sense for this snapshot. */
    SNAPSHOT_INVALID_ARGUMENT(Category.USAGE);

    private final Category category;

    HistoryErrorCode(Category category) {
        this.category = category;
    }

    @Override
    public Category category() {
        return category;
    }

    public VarveException refusal(String message, String hint) {
        return Diagnostic.of(this, message).withHint(hint).toException();
    }
}
