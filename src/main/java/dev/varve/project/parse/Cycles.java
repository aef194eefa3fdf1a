package dev.varve.project.parse;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.VarveException;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.manifest.Manifest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Refuses a project in which a resource depends on itself, however indirectly. */
final class Cycles {
    private Cycles() {}

    /** Walks with its own stack, because a chain of models can be longer than a thread's. */
    static void check(Manifest manifest) {
        Set<String> finished = new HashSet<>();
        Set<String> onPath = new LinkedHashSet<>();
        Deque<String> path = new ArrayDeque<>();
        Deque<Iterator<String>> remaining = new ArrayDeque<>();
        remaining.push(manifest.resources().keySet().iterator());
        while (!remaining.isEmpty()) {
            if (!remaining.element().hasNext()) {
                remaining.pop();
                if (!path.isEmpty()) {
                    onPath.remove(path.element());
                    finished.add(path.pop());
                }
                continue;
            }
            String id = remaining.element().next();
            if (!finished.contains(id)) {
                if (!onPath.add(id)) {
                    throw cycle(manifest, new ArrayList<>(onPath), id);
                }
                path.push(id);
                remaining.push(manifest.get(id).dependsOn().nodes().iterator());
            }
        }
    }

    private static VarveException cycle(Manifest manifest, List<String> path, String repeated) {
        path.add(repeated);
        List<String> cycle = path.subList(path.indexOf(repeated), path.size());
        SourcePosition position = Linker.mentionOf(manifest.get(cycle.get(1)).name(), manifest.get(repeated));
        return ProjectErrorCode.DEPENDENCY_CYCLE.error(
                position,
                "These depend on each other in a cycle: " + String.join(" -> ", cycle),
                cycle.size() == 2
                        ? "A model reads its own table as {{ this }}, not through ref()."
                        : "Remove one of the refs.");
    }
}
