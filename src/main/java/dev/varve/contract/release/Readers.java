package dev.varve.contract.release;

import dev.varve.format.Plain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Who reads whom, among the models, snapshots and exposures of one or more projects. */
public final class Readers {
    private static final Set<Object> READING_TYPES = Set.of("model", "snapshot", "exposure", "semantic_model");

    /** @param pinned whether its ref names a version */
    public record Reader(String id, boolean pinned) {}

    private final Map<String, List<Map<String, Object>>> children = new HashMap<>();

    /** @param resources in the shape of dbt's manifest; one may appear several times, as when two releases are given */
    public Readers(Collection<Map<String, Object>> resources) {
        for (Map<String, Object> resource : resources) {
            if (READING_TYPES.contains(String.valueOf(resource.get("resource_type")))) {
                for (String parent :
                        Plain.strings(Plain.map(resource.get("depends_on")).get("nodes"))) {
                    children.computeIfAbsent(parent, id -> new ArrayList<>()).add(resource);
                }
            }
        }
    }

    /** Those that refer to the model themselves, in the order of their ids. */
    public List<Reader> of(PublishedModel model) {
        Set<Reader> readers = new HashSet<>();
        for (Map<String, Object> child : children.getOrDefault(model.id(), List.of())) {
            for (Object entry : Plain.list(child.get("refs"))) {
                Map<String, Object> ref = Plain.map(entry);
                Object version = ref.get("version");
                boolean leadsHere =
                        version == null ? model.isLatest() : Objects.equals(version.toString(), model.version());
                if (model.name().equals(ref.get("name")) && leadsHere) {
                    readers.add(new Reader(idOf(child), version != null));
                }
            }
        }
        return readers.stream()
                .sorted(Comparator.comparing(Reader::id).thenComparing(Reader::pinned))
                .toList();
    }

    /** The ids of all that a finding reaches, at any distance, nearest first. */
    public List<String> downstreamOf(Finding finding) {
        Deque<String> waiting = new ArrayDeque<>();
        if (finding.change() == Change.LATEST_VERSION_MOVED) {
            of(finding.model()).stream().filter(reader -> !reader.pinned()).forEach(reader -> waiting.add(reader.id()));
        } else {
            addChildren(finding.model().id(), waiting);
        }
        Set<String> reached = new LinkedHashSet<>();
        while (!waiting.isEmpty()) {
            String id = waiting.remove();
            if (reached.add(id)) {
                addChildren(id, waiting);
            }
        }
        return List.copyOf(reached);
    }

    private void addChildren(String id, Deque<String> waiting) {
        children.getOrDefault(id, List.of()).stream()
                .map(Readers::idOf)
                .sorted()
                .forEach(waiting::add);
    }

    private static String idOf(Map<String, Object> resource) {
        return String.valueOf(resource.get("unique_id"));
    }
}
