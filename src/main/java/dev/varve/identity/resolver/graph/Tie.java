package dev.varve.identity.resolver.graph;

/** How a value stands to an identity. A later constant says more than an earlier one. */
public enum Tie {
    /** A limit dropped the value from one of the identity's rows. */
    DROPPED,
    /** One of the identity's rows shows the value, so erasing the value erases the identity. */
    SHOWN,
    /** The identity is the anonymous one that is kept for the contested value. */
    KEPT,
    HELD
}
