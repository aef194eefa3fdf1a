package dev.varve.project.artifact;

import dev.varve.diagnostic.ErrorCode;

/** Faults in the artifacts of an earlier run. */
public enum StateErrorCode implements ErrorCode {
    STATE_MISSING,
    STATE_DAMAGED,
    /** Written in a schema that is too new or too old. */
    STATE_VERSION;

    @Override
    public Category category() {
        return Category.USAGE;
    }
}
