package dev.varve.engine.database;

/** A relation's identity: equal for all spellings that the warehouse takes for the same name. */
record RelationKey(Schema schema, String identifier) {
    /** A schema's identity. */
    record Schema(String database, String name) {}
}
