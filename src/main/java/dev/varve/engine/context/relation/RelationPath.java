package dev.varve.engine.context.relation;

import dev.varve.format.Plain;
import dev.varve.jinja.Values;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The three parts of a relation's name, any of which a template may leave out. */
record RelationPath(
        @Nullable String database,
        @Nullable String schema,
        @Nullable String identifier) {
    /** This path with the parts that the mapping names, even as None. */
    RelationPath with(Map<String, ?> parts) {
        return new RelationPath(
                part(parts, "database", database),
                part(parts, "schema", schema),
                part(parts, "identifier", identifier));
    }

    Map<String, Object> toMap() {
        return Plain.mapOf("database", database, "schema", schema, "identifier", identifier);
    }

    private static @Nullable String part(Map<String, ?> parts, String key, @Nullable String current) {
        if (!parts.containsKey(key)) {
            return current;
        }
        Object value = parts.get(key);
        return value == null ? null : Values.str(value);
    }
}
