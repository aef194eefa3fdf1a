package dev.varve.identity.lookup;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.ErrorCode;
import dev.varve.diagnostic.VarveException;

/** Why a question about identities could not be asked. */
public enum LookupErrorCode implements ErrorCode {
    /** The project does not use the identity package. */
    IDENTITY_PACKAGE_MISSING,
    /** The identity tables have not been built in this target yet. */
    IDENTITY_NOT_BUILT,
    /** The identity tables have no such type of identifier. */
    IDENTITY_UNKNOWN_TYPE,
    /** What was given as a date or a time is neither. */
    IDENTITY_INVALID_TIME;

    @Override
    public Category category() {
        return Category.USAGE;
    }

    public VarveException error(String message, String hint) {
        return Diagnostic.of(this, message).withHint(hint).toException();
    }
}
