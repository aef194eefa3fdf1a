package dev.varve.engine.task;

import dev.varve.diagnostic.ErrorCode;

/** Faults that only one command or another can meet. */
public enum TaskErrorCode implements ErrorCode {
    /** {@code run-operation} names a macro that does not exist. */
    UNKNOWN_MACRO,
    /** There is no earlier run that {@code retry} can take up. */
    NOTHING_TO_RETRY,

    /** {@code init} was given a name that a project cannot have. */
    INVALID_PROJECT_NAME,
    /** The folder to write a project into holds other files. */
    FOLDER_NOT_EMPTY,
    /** One of {@code clean-targets} overlaps a source folder or lies outside the project. */
    UNSAFE_CLEAN_TARGET;

    @Override
    public Category category() {
        return Category.USAGE;
    }
}
