package dev.varve.warehouse;

import dev.varve.diagnostic.ErrorCode;

/** The ways in which a database fails. */
public enum WarehouseErrorCode implements ErrorCode {
    /** A setting of the profile's target is missing or malformed. */
    INVALID_TARGET(Category.USAGE),
    /** The server could not be reached, or the file could not be opened. */
    CONNECTION_FAILED(Category.WAREHOUSE),
    /** The server did not accept the profile's user or password. */
    AUTHENTICATION_FAILED(Category.WAREHOUSE),
    /** Another process holds the database file. */
    DATABASE_LOCKED(Category.WAREHOUSE),
    /** The connection broke. A commit that was under way may or may not have happened. */
    CONNECTION_LOST(Category.WAREHOUSE),
    /** Another transaction got there first, and this one wrote nothing. */
    CONFLICT(Category.WAREHOUSE),
    /** The database refused rows that break one of the table's constraints. */
    CONSTRAINT_VIOLATED(Category.WAREHOUSE),
    /** The database refused a statement for any other reason. */
    DATABASE_ERROR(Category.WAREHOUSE),
    /** The database would cut the name short. */
    IDENTIFIER_TOO_LONG(Category.PROJECT),
    /** Text that should name a column type does not. */
    INVALID_TYPE(Category.PROJECT);

    private final Category category;

    WarehouseErrorCode(Category category) {
        this.category = category;
    }

    @Override
    public Category category() {
        return category;
    }
}
