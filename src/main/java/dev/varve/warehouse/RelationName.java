package dev.varve.warehouse;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The name of a table or view. A temporary table has neither database nor schema. {@link Dialect} writes it as SQL. */
public record RelationName(
        @Nullable String database, @Nullable String schema, String identifier, Quoting quoting) {
    /** A name with every part quoted. */
    public static RelationName of(@Nullable String database, @Nullable String schema, String identifier) {
        return new RelationName(database, schema, identifier, Quoting.ALL);
    }

    /** Another name in the same schema. */
    public RelationName withIdentifier(String other) {
        return new RelationName(database, schema, other, quoting);
    }

    public Optional<SchemaName> schemaName() {
        return schema == null ? Optional.empty() : Optional.of(new SchemaName(database, schema, quoting));
    }

    /** The parts joined by dots, for messages. */
    @Override
    public String toString() {
        return (database == null ? "" : database + ".") + (schema == null ? "" : schema + ".") + identifier;
    }
}
