package dev.varve.contract.release;

import dev.varve.diagnostic.ErrorCode;

/** Faults in comparing one release of a project with another. */
public enum ReleaseErrorCode implements ErrorCode {
    /** A versioned model broke its contract. */
    CONTRACT_BREAKING_CHANGE(Category.PROJECT),
    /** {@code meta.varve.accepted_breaks} is malformed or lacks a reason. */
    INVALID_ACCEPTED_BREAK(Category.PROJECT),
    /** The command names a model that does not exist or has no contract. */
    NO_SUCH_CONTRACT(Category.USAGE),
    /** The earlier release cannot be had: a bad git ref, or none named. */
    NO_EARLIER_RELEASE(Category.USAGE);

    private final Category category;

    ReleaseErrorCode(Category category) {
        this.category = category;
    }

    @Override
    public Category category() {
        return category;
    }
}
