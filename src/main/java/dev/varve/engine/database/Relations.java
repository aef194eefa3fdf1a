package dev.varve.engine.database;

import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.SchemaName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The relation cache as one session sees it. What the session notes inside a transaction stays its own until the
 * commit, and is forgotten at a rollback. Noting a change sends no DDL: it is for callers that send their own.
 */
public final class Relations {
    private final RelationCache cache;
    private final NodeSession session;
    private final Map<RelationKey, Optional<Relation>> uncommitted = new LinkedHashMap<>();

    Relations(RelationCache cache, NodeSession session) {
        this.cache = cache;
        this.session = session;
    }

    /** The relation under this name, with its name as stored. */
    public Optional<Relation> get(RelationName name) {
        Optional<RelationKey> key = cache.key(name);
        if (key.isEmpty() || !isCached(name.schemaName().orElseThrow())) {
            return session.raw().catalog().find(name);
        }
        return uncommitted.getOrDefault(key.get(), cache.get(key.get()));
    }

    public List<Relation> list(SchemaName schema) {
        if (!isCached(schema)) {
            return session.raw().catalog().relations(List.of(schema));
        }
        RelationKey.Schema schemaKey = cache.key(schema);
        Map<String, Optional<Relation>> entries = cache.copyOf(schemaKey);
        uncommitted.forEach((key, relation) -> {
            if (key.schema().equals(schemaKey)) {
                entries.put(key.identifier(), relation);
            }
        });
        return entries.values().stream().flatMap(Optional::stream).toList();
    }

    public void noteCreated(Relation relation) {
        note(relation.name(), Optional.of(relation));
        if (!session.isInTransaction()) {
            publish();
        }
    }

    /**
     * Call it before the {@code drop}, while the database still knows which views will go with the relation. Other
     * sessions learn of it once a statement has succeeded.
     */
    public void noteDropping(RelationName name) {
        if (session.dialect().supports(Ability.BOUND_VIEWS)) {
            for (Relation view : session.raw().catalog().dependents(name)) {
                note(view.name(), Optional.empty());
            }
        }
        note(name, Optional.empty());
    }

    public void noteRenamed(Relation relation, RelationName target) {
        note(relation.name(), Optional.empty());
        noteCreated(new Relation(target, relation.kind()));
    }

    private void note(RelationName name, Optional<Relation> state) {
        cache.key(name).ifPresent(key -> uncommitted.put(key, state));
    }

    /** Reads a schema for all sessions, unless a transaction would show it with changes that may never commit. */
    private boolean isCached(SchemaName schema) {
        if (!session.isInTransaction()) {
            cache.read(List.of(schema), () -> session.raw().catalog());
        }
        return cache.hasRead(schema);
    }

    void publish() {
        cache.publish(uncommitted);
        uncommitted.clear();
    }

    void discard() {
        uncommitted.clear();
    }
}
