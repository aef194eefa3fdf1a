package dev.varve.warehouse;

/** What a warehouse does with one kind of constraint. */
public enum ConstraintSupport {
    ENFORCED,
    RECORDED_ONLY,
    UNSUPPORTED
}
