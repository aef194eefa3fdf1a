package dev.varve.warehouse;

import org.jspecify.annotations.Nullable;

/** The name of a schema, in the session's own database where {@code database} is null. */
public record SchemaName(@Nullable String database, String schema, Quoting quoting) {
    public static SchemaName of(@Nullable String database, String schema) {
        return new SchemaName(database, schema, Quoting.ALL);
    }

    public RelationName relation(String identifier) {
        return new RelationName(database, schema, identifier, quoting);
    }
}
