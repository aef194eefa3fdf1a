package dev.varve.project.manifest;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * What a resource names, and what those names resolve to.
 *
 * @param metrics the arguments of each {@code metric()} call: a name, or a package and a name
 * @param functions the same for each {@code function()} call
 * @param nodes unique ids, without repeats
 * @param macros unique ids, without repeats
 */
public record Dependencies(
        List<Ref> refs,
        List<SourceRef> sources,
        List<List<String>> metrics,
        List<List<String>> functions,
        List<String> nodes,
        List<String> macros) {
    public static final Dependencies NONE =
            new Dependencies(List.of(), List.of(), List.of(), List.of(), List.of(), List.of());

    public Dependencies withNodes(Collection<String> nodes) {
        return new Dependencies(refs, sources, metrics, functions, List.copyOf(nodes), macros);
    }

    /** These and then the others. */
    public Dependencies plus(Dependencies others) {
        return new Dependencies(
                join(refs, others.refs),
                join(sources, others.sources),
                join(metrics, others.metrics),
                join(functions, others.functions),
                distinct(join(nodes, others.nodes)),
                distinct(join(macros, others.macros)));
    }

    private static <T> List<T> join(List<T> first, List<T> second) {
        if (first.isEmpty() || second.isEmpty()) {
            return first.isEmpty() ? second : first;
        }
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    private static List<String> distinct(List<String> ids) {
        return ids.size() < 2 ? ids : List.copyOf(new LinkedHashSet<>(ids));
    }
}
