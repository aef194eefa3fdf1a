package dev.varve.identity.resolver.graph;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The values and identities in memory: the groups that were restored for a run, and all that it adds. */
public final class Graph {
    private final Map<String, ValueTable> types = new LinkedHashMap<>();
    private final List<Identity> identities = new ArrayList<>();
    /** Only the ids that erasures name can be looked up. */
    private final Map<String, @Nullable Identity> sought = new HashMap<>();

    private long nextNumber;

    /** @param soughtIds the ids that {@link #eraseId} will be given */
    public Graph(List<IdentifierType> types, long nextNumber, Collection<String> soughtIds) {
        types.forEach(type -> this.types.put(type.name(), new ValueTable(type)));
        soughtIds.forEach(id -> sought.put(id, null));
        this.nextNumber = nextNumber;
    }

    public long nextNumber() {
        return nextNumber;
    }

    /** Erased ones too. */
    public List<Identity> identities() {
        return identities;
    }

    /** The links that are not erased. A value without any has left the graph. */
    public List<Link> links() {
        List<Link> links = new ArrayList<>();
        for (ValueTable table : types.values()) {
            for (Value value : table.all()) {
                for (Link link = value.links(); link != null; link = link.next) {
                    if (!link.identity.isErased()) {
                        links.add(link);
                    }
                }
            }
        }
        return links;
    }

    /** Erases each cluster that has a row which shows this value. */
    public void eraseValue(String type, String text, long erasedAt, String request) {
        Value value = values(type).get(text);
        for (Link link = value == null ? null : value.links(); link != null; link = link.next) {
            if (link.tie != Tie.DROPPED) {
                erase(link.identity, erasedAt, request);
            }
        }
    }

    public void eraseId(String id, long erasedAt, String request) {
        Identity identity = sought.get(id);
        if (identity != null) {
            erase(identity, erasedAt, request);
        }
    }

    /** A restored group that is past the request's time has been through it in an earlier run. */
    private static void erase(Identity identity, long erasedAt, String request) {
        if (identity.lastLoad() <= erasedAt) {
            identity.erase(request);
        }
    }

    Collection<ValueTable> values() {
        return types.values();
    }

    ValueTable values(String type) {
        return Objects.requireNonNull(types.get(type));
    }

    Identity create(String id, long createdAt, long load) {
        return add(new Identity(nextNumber++, id, createdAt, load));
    }

    Identity add(Identity identity) {
        identities.add(identity);
        if (!sought.isEmpty()) {
            sought.replace(identity.id(), identity);
        }
        return identity;
    }
}
