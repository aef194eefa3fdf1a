package dev.varve.project.manifest;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A table that something else loads. Its {@link #name()} is the table's.
 *
 * @param parent what the enclosing {@code sources} entry says
 * @param quoting the source's and the table's own; the project's quoting does not apply to sources
 * @param external in the shape of dbt's manifest
 */
public record Source(
        Identity identity,
        Parent parent,
        Location location,
        Quoting quoting,
        @Nullable Freshness freshness,
        @Nullable Map<String, Object> external,
        Properties properties,
        NodeConfig config,
        Map<String, Object> unrenderedConfig)
        implements Resource {

    /** The group of tables that a source table belongs to. */
    public record Parent(
            String name,
            String description,
            String loader,
            Map<String, Object> meta,
            @Nullable String unrenderedDatabase,
            @Nullable String unrenderedSchema) {}

    @Override
    public ResourceType type() {
        return ResourceType.SOURCE;
    }

    public String sourceName() {
        return parent.name();
    }

    public @Nullable String loadedAtField() {
        return config.string("loaded_at_field");
    }

    public @Nullable String loadedAtQuery() {
        return config.string("loaded_at_query");
    }

    @Override
    public String label() {
        return sourceName() + "." + name();
    }
}
