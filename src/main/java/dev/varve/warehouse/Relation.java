package dev.varve.warehouse;

/** A relation that exists. */
public record Relation(RelationName name, RelationKind kind) {}
