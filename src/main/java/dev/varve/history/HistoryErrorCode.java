package dev.varve.history;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.ErrorCode;
import dev.varve.diagnostic.VarveException;

/** Why a change to history was refused, or what is worth a warning about one. */
public enum HistoryErrorCode implements ErrorCode {
    /** A snapshot's setting has a value that cannot be used. */
    SNAPSHOT_INVALID_SETTING(Category.PROJECT),
    /** The source has several rows for one {@code unique_key}. */
    SNAPSHOT_DUPLICATE_KEY(Category.PROJECT),
    /** A source row's {@code unique_key} is null. */
    SNAPSHOT_NULL_KEY(Category.PROJECT),
    /** A source row's {@code updated_at} is null. */
    SNAPSHOT_NULL_UPDATED_AT(Category.PROJECT),
    /** The type or value of {@code updated_at} cannot date a version. */
    SNAPSHOT_UNUSABLE_TIME(Category.PROJECT),
    /** A source column has a meta column's name, or values that the table cannot hold. */
    SNAPSHOT_COLUMN_CONFLICT(Category.PROJECT),
    /** A run deletes or changes a suspiciously large share of the rows. */
    SNAPSHOT_MASS_CHANGE(Category.PROJECT),
    /** The relation is not a table, or lacks meta columns. */
    SNAPSHOT_WRONG_TABLE(Category.PROJECT),
    /** The snapshot has no table in this target yet. */
    SNAPSHOT_NOT_BUILT(Category.USAGE),
    /** The stored history is unsound. {@code varve history check} shows where. */
    SNAPSHOT_DAMAGED(Category.PROJECT),
    /** A run or a command on Spark stopped between its commits. The next one finishes it. */
    SNAPSHOT_UNFINISHED(Category.WAREHOUSE),
    /** The bookkeeping was written by a newer Varve. */
    SNAPSHOT_NEWER_FORMAT(Category.USAGE),
    /** The run is too old to undo, or something else has written to the table since. */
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
