package dev.varve.engine.invocation;

import dev.varve.diagnostic.ErrorCode;

/** Faults in the way that a command was asked for. */
public enum InvocationErrorCode implements ErrorCode {
    /** There is no such command. */
    UNKNOWN_COMMAND,
    /** The command has no such flag. */
    UNKNOWN_FLAG,
    /** A flag, or the variable that stands for it, has a value that it cannot take. */
    INVALID_FLAG_VALUE,
    /** Two flags were given that exclude each other. */
    CONFLICTING_FLAGS,
    /** The command needs an argument or a flag that was not given. */
    MISSING_ARGUMENT,
    /** The command line has a word that belongs to no flag. */
    UNEXPECTED_ARGUMENT,
    /** A warning that {@code --warn-error} or {@code --warn-error-options} made an error. */
    WARNING_AS_ERROR;

    @Override
    public Category category() {
        return Category.USAGE;
    }
}
