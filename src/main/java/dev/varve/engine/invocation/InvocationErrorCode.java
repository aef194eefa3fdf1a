package dev.varve.engine.invocation;

import dev.varve.diagnostic.ErrorCode;

/** Faults in the way that a command was asked for. */
public enum InvocationErrorCode implements ErrorCode {
    UNKNOWN_COMMAND,
    UNKNOWN_FLAG,
    INVALID_FLAG_VALUE,
    CONFLICTING_FLAGS,
    MISSING_ARGUMENT,
    UNEXPECTED_ARGUMENT,
    /** A warning that {@code --warn-error} or {@code --warn-error-options} made an error. */
    WARNING_AS_ERROR;

    @Override
    public Category category() {
        return Category.USAGE;
    }
}
