package dev.varve.project.manifest;

import java.util.Collection;
import java.util.List;

/**
 * What a resource names, and what those names resolve to.
 *
 * @param metrics the arguments of each {@code metric()} call: a name, or a package and a name
 * @param nodes unique ids, without repeats
 * @param macros unique ids, without repeats
 */
public record Dependencies(
        List<Ref> refs, List<SourceRef> sources, List<List<String>> metrics, List<String> nodes, List<String> macros) {
    public static final Dependencies NONE = new Dependencies(List.of(), List.of(), List.of(), List.of(), List.of());

    public Dependencies withNodes(Collection<String> nodes) {
        return new Dependencies(refs, sources, metrics, List.copyOf(nodes), macros);
    }
}
