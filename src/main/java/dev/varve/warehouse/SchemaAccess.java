package dev.varve.warehouse;

/** Whether a session could create a table in a schema. */
public enum SchemaAccess {
    WRITABLE,
    /** The schema does not exist, and the session may create it. */
    CREATABLE,
    DENIED
}
