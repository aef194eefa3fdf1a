package dev.varve.engine.task;

import dev.varve.diagnostic.ErrorCode;

/** Faults that only one command or another can meet. */
public enum TaskErrorCode implements ErrorCode {
    UNKNOWN_MACRO,
    NOTHING_TO_RETRY,

    INVALID_PROJECT_NAME,
    FOLDER_NOT_EMPTY,
    UNSAFE_CLEAN_TARGET;

    @Override
    public Category category() {
        return Category.USAGE;
    }
}
