package dev.varve.identity.resolver.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Puts whole stored groups back into a graph: first their active identities, then the others, then their links. */
public final class Restoration {
    private final Graph graph;
    private final Map<Long, Identity> byNumber = new HashMap<>();
    private final Map<Long, Identity> byGroup = new HashMap<>();
    private final Map<Identity, List<Absorption>> descendants = new HashMap<>();

    public Restoration(Graph graph) {
        this.graph = graph;
    }

    public Identity identity(long number, long group, long lastLoad, String id, long createdAt) {
        Identity identity = graph.add(new Identity(number, id, createdAt, lastLoad));
        byNumber.put(number, identity);
        byGroup.computeIfAbsent(group, unseen -> identity).joinGroupOf(identity);
        return identity;
    }

    /** What is left of an erased identity stays with its group, whatever that goes on to join. */
    public void erased(long number, long group, long lastLoad, String request) {
        identity(number, group, lastLoad, "", 0).erase(request);
    }

    public void absorption(long activeNumber, Absorption absorption) {
        Identity active = numbered(activeNumber);
        active.absorb(absorption);
        descendants.computeIfAbsent(active, first -> new ArrayList<>()).add(absorption);
    }

    public void link(String type, String text, int lastSeen, long identity, Tie tie) {
        Objects.requireNonNull(graph.values(type).find(text, lastSeen))
                .tie(numbered(identity).active(), tie);
    }

    public void finish() {
        descendants.forEach((active, all) -> active.setLatest(Absorption.latestOf(all)));
    }

    private Identity numbered(long number) {
        return Objects.requireNonNull(byNumber.get(number));
    }
}
