package dev.varve.engine.artifact;

import dev.varve.diagnostic.ErrorCode;

/** Faults of the target folder. */
public enum ArtifactErrorCode implements ErrorCode {
    /** Another command is building with the same target folder. */
    TARGET_IN_USE,
    /** The record of an unfinished run is damaged, or is from a later release. */
    JOURNAL_UNREADABLE;

    @Override
    public Category category() {
        return Category.USAGE;
    }
}
