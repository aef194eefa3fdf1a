package dev.varve.engine.database;

import dev.varve.warehouse.Catalog;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.SchemaName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The committed relations of the schemas that an invocation has looked at. Each schema is read once, and then kept
 * current by the changes that sessions publish when they commit.
 */
final class RelationCache {
    private final Dialect dialect;
    private final String defaultDatabase;
    private final Set<RelationKey.Schema> read = new HashSet<>();

    /** An empty value marks a dropped relation, which a read that began earlier must not bring back. */
    private final Map<RelationKey.Schema, Map<String, Optional<Relation>>> schemas = new HashMap<>();

    RelationCache(Dialect dialect, String defaultDatabase) {
        this.dialect = dialect;
        this.defaultDatabase = defaultDatabase;
    }

    RelationKey.Schema key(SchemaName name) {
        String database = name.database() == null
                ? dialect.identifierKey(defaultDatabase, true)
                : dialect.identifierKey(name.database(), name.quoting().database());
        return new RelationKey.Schema(
                database, dialect.identifierKey(name.schema(), name.quoting().schema()));
    }

    /** Empty for a name without a schema, which is never cached. */
    Optional<RelationKey> key(RelationName name) {
        return name.schemaName()
                .map(schema -> new RelationKey(
                        key(schema),
                        dialect.identifierKey(name.identifier(), name.quoting().identifier())));
    }

    /** Reads those of the schemas that are still unknown, in one statement. */
    void read(Collection<SchemaName> names, Supplier<Catalog> catalog) {
        List<SchemaName> unread = unread(names);
        if (!unread.isEmpty()) {
            // Outside the lock, since the statement may wait for a session that is about to publish.
            store(unread, catalog.get().relations(unread));
        }
    }

    private List<SchemaName> unread(Collection<SchemaName> names) {
        List<SchemaName> unread = new ArrayList<>();
        for (SchemaName name : names) {
            if (!hasRead(name)) {
                unread.add(name);
            }
        }
        return unread;
    }

    private synchronized void store(List<SchemaName> names, List<Relation> relations) {
        for (Relation relation : relations) {
            RelationKey key = key(relation.name()).orElseThrow();
            entries(key.schema()).putIfAbsent(key.identifier(), Optional.of(relation));
        }
        for (SchemaName name : names) {
            read.add(key(name));
        }
    }

    synchronized boolean hasRead(SchemaName name) {
        return read.contains(key(name));
    }

    synchronized Optional<Relation> get(RelationKey key) {
        return entries(key.schema()).getOrDefault(key.identifier(), Optional.empty());
    }

    /** A copy of one schema's entries, by the keys of their identifiers. */
    synchronized Map<String, Optional<Relation>> copyOf(RelationKey.Schema schema) {
        return new LinkedHashMap<>(entries(schema));
    }

    synchronized void publish(Map<RelationKey, Optional<Relation>> changes) {
        changes.forEach((key, relation) -> entries(key.schema()).put(key.identifier(), relation));
    }

    private Map<String, Optional<Relation>> entries(RelationKey.Schema schema) {
        return schemas.computeIfAbsent(schema, unused -> new LinkedHashMap<>());
    }
}
