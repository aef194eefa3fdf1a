package dev.varve.identity.lookup;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The links of some clusters, walked without recursion and in time proportional to their number. */
final class Forest {
    private final List<Merge> merges;
    private final Map<String, String> parents = new HashMap<>();
    private final Map<String, String> roots = new HashMap<>();

    Forest(List<Merge> merges) {
        this.merges = merges.stream().sorted(Merge.BY_TIME).toList();
        merges.forEach(merge -> parents.put(merge.child(), merge.parent()));
    }

    /** Oldest first. */
    List<Merge> merges() {
        return merges;
    }

    String activeId(String id) {
        List<String> walked = new ArrayList<>();
        String reached = id;
        // The state holds no cycle. The bound keeps a table that was edited by hand from hanging the command.
        while (!roots.containsKey(reached) && parents.containsKey(reached) && walked.size() < parents.size()) {
            walked.add(reached);
            reached = parents.get(reached);
        }
        String root = roots.getOrDefault(reached, reached);
        walked.forEach(each -> roots.put(each, root));
        return root;
    }

    List<String> activeIds(Collection<String> ids) {
        return ids.stream().map(this::activeId).distinct().sorted().toList();
    }

    Set<String> firstOfEachCluster(List<String> ids) {
        Set<String> clusters = new HashSet<>();
        Set<String> firsts = new TreeSet<>();
        for (String id : ids) {
            if (clusters.add(activeId(id))) {
                firsts.add(id);
            }
        }
        return firsts;
    }

    /** The shortest chain from any of the first ids to any of the second. It spreads out from the second. */
    Optional<Connection> chain(Set<String> first, Set<String> second) {
        Map<String, List<Merge>> touching = new HashMap<>();
        for (Merge merge : merges) {
            touching.computeIfAbsent(merge.child(), id -> new ArrayList<>()).add(merge);
            touching.computeIfAbsent(merge.parent(), id -> new ArrayList<>()).add(merge);
        }
        Set<String> reached = new HashSet<>(second);
        Map<String, Merge> wayBack = new HashMap<>();
        for (Deque<String> queue = new ArrayDeque<>(second); !queue.isEmpty(); ) {
            String id = queue.remove();
            if (first.contains(id)) {
                return Optional.of(new Connection.Joined(activeId(id), id, follow(id, wayBack)));
            }
            for (Merge merge : touching.getOrDefault(id, List.of())) {
                String next = merge.otherThan(id);
                if (reached.add(next)) {
                    wayBack.put(next, merge);
                    queue.add(next);
                }
            }
        }
        return Optional.empty();
    }

    private static List<Merge> follow(String start, Map<String, Merge> wayBack) {
        List<Merge> chain = new ArrayList<>();
        for (String id = start; wayBack.containsKey(id); ) {
            Merge merge = Objects.requireNonNull(wayBack.get(id));
            chain.add(merge);
            id = merge.otherThan(id);
        }
        return chain;
    }
}
