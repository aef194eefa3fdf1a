package dev.varve.engine.context;

import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Ref;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.manifest.Source;
import dev.varve.project.manifest.SourceRef;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;

/** Finds what a running template refers to, or says why there is no such thing. */
final class Lookups {
    private Lookups() {}

    static Node node(Manifest manifest, Ref ref, String fromPackage) {
        Node node = manifest.resolve(ref, fromPackage);
        if (node == null) {
            throw notFound(manifest, ref.toString(), ref.name(), ResourceType::isReferable);
        }
        return node;
    }

    static Source source(Manifest manifest, SourceRef ref, String fromPackage) {
        Source source = manifest.resolve(ref, fromPackage);
        if (source == null) {
            throw notFound(manifest, ref.toString(), ref.label(), type -> type == ResourceType.SOURCE);
        }
        return source;
    }

    /** A metric or a function. {@code arguments} is its name, or a package and a name. */
    static Resource named(Manifest manifest, ResourceType type, List<String> arguments, String fromPackage) {
        String name = arguments.get(arguments.size() - 1);
        String packageName = arguments.size() == 2 ? arguments.get(0) : null;
        Resource found = manifest.resolve(type, packageName, name, fromPackage);
        if (found == null) {
            throw notFound(manifest, type.key() + "('" + name + "')", name, type::equals);
        }
        return found;
    }

    private static VarveException notFound(Manifest manifest, String call, String name, Predicate<ResourceType> kind) {
        if (names(manifest.disabled(), kind).contains(name)) {
            return ContextErrorCode.REFERENCE_NOT_FOUND.error(
                    call + " is disabled", "Enable it, or stop referring to it.");
        }
        return ContextErrorCode.REFERENCE_NOT_FOUND.error(
                call + " names nothing in the project or its packages",
                Suggestions.hint(name, names(manifest.resources().values(), kind), "'varve ls' lists what there is."));
    }

    private static List<String> names(Collection<Resource> resources, Predicate<ResourceType> kind) {
        return resources.stream()
                .filter(resource -> kind.test(resource.type()))
                .map(resource -> resource instanceof Source source ? source.label() : resource.name())
                .toList();
    }
}
