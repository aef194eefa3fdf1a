package dev.varve.project.graph;

import dev.varve.project.manifest.Doc;
import dev.varve.project.manifest.Group;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Resource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The dependencies among a manifest's enabled resources, by unique id. The loader has ruled out cycles. */
public final class Graph {
    private final Manifest manifest;
    private final List<Resource> members = new ArrayList<>();
    private final Map<String, List<String>> children = new HashMap<>();

    private Graph(Manifest manifest) {
        this.manifest = manifest;
        for (Resource resource : manifest.resources().values()) {
            if (!(resource instanceof Group || resource instanceof Doc)) {
                members.add(resource);
                for (String parent : resource.dependsOn().nodes()) {
                    children.computeIfAbsent(parent, id -> new ArrayList<>()).add(resource.uniqueId());
                }
            }
        }
    }

    public static Graph of(Manifest manifest) {
        return new Graph(manifest);
    }

    public Manifest manifest() {
        return manifest;
    }

    /** Everything that can be selected: all but macros, docs blocks and groups. */
    public List<Resource> members() {
        return Collections.unmodifiableList(members);
    }

    public List<String> parents(String id) {
        return manifest.get(id).dependsOn().nodes();
    }

    public List<String> children(String id) {
        return Collections.unmodifiableList(children.getOrDefault(id, List.of()));
    }

    /** The given nodes with their ancestors, up to so many generations. */
    public Set<String> withAncestors(Collection<String> ids, int generations) {
        return reach(ids, generations, this::parents);
    }

    /** The given nodes with their descendants, down to so many generations. */
    public Set<String> withDescendants(Collection<String> ids, int generations) {
        return reach(ids, generations, this::children);
    }

    /** A fresh queue that hands out the selected nodes as they become ready. */
    public RunQueue queue(Collection<String> selected, RunQueue.Order order) {
        return new RunQueue(this, new HashSet<>(selected), order);
    }

    /** Every member, each after all of its children. */
    List<String> leavesFirst() {
        Map<String, Integer> childrenToCome = new HashMap<>();
        List<String> order = new ArrayList<>(members.size());
        for (Resource member : members) {
            int count = children(member.uniqueId()).size();
            childrenToCome.put(member.uniqueId(), count);
            if (count == 0) {
                order.add(member.uniqueId());
            }
        }
        for (int i = 0; i < order.size(); i++) {
            for (String parent : parents(order.get(i))) {
                if (childrenToCome.merge(parent, -1, Integer::sum) == 0) {
                    order.add(parent);
                }
            }
        }
        return order;
    }

    private static Set<String> reach(Collection<String> ids, int generations, Function<String, List<String>> step) {
        Set<String> reached = new HashSet<>(ids);
        Collection<String> frontier = ids;
        for (int generation = 0; generation < generations && !frontier.isEmpty(); generation++) {
            List<String> next = new ArrayList<>();
            for (String id : frontier) {
                for (String relative : step.apply(id)) {
                    if (reached.add(relative)) {
                        next.add(relative);
                    }
                }
            }
            frontier = next;
        }
        return reached;
    }
}
