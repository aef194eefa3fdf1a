package dev.varve.project.artifact;

import dev.varve.diagnostic.ErrorCode;

/** Faults in the artifacts of an earlier run. */
public enum StateErrorCode implements ErrorCode {
    /** The folder of {@code --state} lacks an artifact that is needed. */
    STATE_MISSING,
    /** An artifact of the earlier run cannot be read. */
    STATE_DAMAGED,
    /** An artifact of the earlier run has a schema that is too new or too old. */
    STATE_VERSION;

    @Override
    public Category category() {
        return Category.USAGE;
    }
}
