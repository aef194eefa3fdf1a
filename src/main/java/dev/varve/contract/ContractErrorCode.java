package dev.varve.contract;

import dev.varve.diagnostic.ErrorCode;

/** The ways in which a build can fail its contract. */
public enum ContractErrorCode implements ErrorCode {
    /** The columns are not those that the contract declares. */
    CONTRACT_MISMATCH,
    /** A column has no type, or one that the warehouse lacks. */
    CONTRACT_INVALID_TYPE,
    /** A constraint lacks a part, or names a column that the contract does not. */
    CONTRACT_INVALID_CONSTRAINT,
    /** Rows break a constraint. */
    CONTRACT_VIOLATED,
    /** {@code meta.varve.contract} has a value that means nothing. */
    CONTRACT_INVALID_SETTING;

    @Override
    public Category category() {
        return Category.PROJECT;
    }
}
