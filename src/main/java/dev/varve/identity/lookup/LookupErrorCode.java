package dev.varve.identity.lookup;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.ErrorCode;
import dev.varve.diagnostic.VarveException;

/** Why a question about identities could not be asked. */
public enum LookupErrorCode implements ErrorCode {
    IDENTITY_PACKAGE_MISSING,
    IDENTITY_NOT_BUILT,
    IDENTITY_UNKNOWN_TYPE,
    IDENTITY_INVALID_TIME;

    @Override
    public Category category() {
        return Category.USAGE;
    }

    public VarveException error(String message, String hint) {
        return Diagnostic.of(this, message).withHint(hint).toException();
    }
}
