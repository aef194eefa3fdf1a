package dev.varve.warehouse;

/** The kinds of constraint that a contract can declare, apart from {@code custom}. */
public enum ConstraintKind {
    NOT_NULL,
    UNIQUE,
    PRIMARY_KEY,
    FOREIGN_KEY,
    CHECK
}
