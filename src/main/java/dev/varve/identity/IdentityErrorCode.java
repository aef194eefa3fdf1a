package dev.varve.identity;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.ErrorCode;
import dev.varve.diagnostic.VarveException;

/** Why the identity tables could not be brought up to date. */
public enum IdentityErrorCode implements ErrorCode {
    /** A var of the identity package has a value that cannot be used. */
    IDENTITY_INVALID_SETTING(Category.PROJECT),
    /** A var differs from the one that the stored state was made with. */
    IDENTITY_SETTING_CHANGED(Category.PROJECT),
    /** The events lack a column that the identity package reads. */
    IDENTITY_MISSING_COLUMN(Category.PROJECT),
    /** An event holds invalid JSON or a bad timestamp. */
    IDENTITY_INVALID_EVENT(Category.PROJECT),
    /** The state, or one of its tables, is not there. */
    IDENTITY_STATE_MISSING(Category.USAGE),
    /** On a warehouse without transactions, a run has written only part of its changes. */
    IDENTITY_RUN_UNFINISHED(Category.USAGE),
    /** The state was written by a newer Varve. */
    IDENTITY_NEWER_FORMAT(Category.USAGE);

    private final Category category;

    IdentityErrorCode(Category category) {
        this.category = category;
    }

    @Override
    public Category category() {
        return category;
    }

    public VarveException error(String message, String hint) {
        return Diagnostic.of(this, message).withHint(hint).toException();
    }
}
