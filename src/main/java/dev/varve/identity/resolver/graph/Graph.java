package dev.varve.identity.resolver.graph;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The values and identities in memory: the groups that were restored for a run, and all that it adds. */
public final class Graph {
    private final Map<String, Values> types = new LinkedHashMap<>();
    private final List<Identity> identities = new ArrayList<>();
    /** Only the ids that erasures name can be looked up. */
    private final Map<String, @Nullable Identity> sought = new HashMap<>();

    private long nextNumber;

    /** The values of one type, by their text. */
    record Values(IdentifierType type, Map<String, Value> byText) {
        /** Null where the text is no identifier. */
        @Nullable
        Value find(String text, int day) {
            Value value = byText.get(text);
            if (value == null && !type.ignores(text)) {
                value = new Value(type, text, day);
                byText.put(text, value);
            }
            return value;
        }
    }

    /** @param soughtIds the ids that {@link #eraseId} will be given */
    public Graph(List<IdentifierType> types, long nextNumber, Collection<String> soughtIds) {
        types.forEach(type -> this.types.put(type.name(), new Values(type, new HashMap<>())));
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
    public Stream<Link> links() {
        return types.values().stream()
                .flatMap(values -> values.byText().values().stream())
                .<Link>mapMulti((value, links) -> {
                    for (Link link = value.links(); link != null; link = link.next) {
                        links.accept(link);
                    }
                })
                .filter(link -> !link.identity.isErased());
    }

    /** Erases each cluster that has a row which shows this value. */
    public void eraseValue(String type, String text, long erasedAt, String request) {
        Value value = values(type).byText().get(text);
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

    Collection<Values> values() {
        return types.values();
    }

    Values values(String type) {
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
