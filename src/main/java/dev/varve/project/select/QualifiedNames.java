package dev.varve.project.select;

import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.Source;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;

/**
 * The {@code fqn} method. A value names a resource by its own name, or by the start of its dotted path through package
 * and folders, with or without the package. A wildcard spans dots, and must match the path to its end.
 */
final class QualifiedNames {
    /**
     * The ways to spell one resource, kept because orchestrators pass one criterion for each node.
     *
     * @param versioned the name and version joined by an underscore; empty without a version
     */
    private record Spellings(String name, String versioned, String path, String pathInPackage) {
        static Spellings of(Resource resource) {
            List<String> fqn = resource.fqn();
            boolean hasVersion = resource instanceof Model model && model.version() != null;
            return new Spellings(
                    fqn.get(fqn.size() - (hasVersion ? 2 : 1)),
                    hasVersion ? lastTwo(fqn) : "",
                    String.join(".", fqn),
                    String.join(".", fqn.subList(1, fqn.size())));
        }
    }

    private final IdentityHashMap<Resource, Spellings> spellings = new IdentityHashMap<>();

    Predicate<Resource> matcher(String value) {
        String versioned = lastTwo(List.of(value.split("\\.", -1)));
        Predicate<String> path = Wildcard.occursIn(value)
                ? Wildcard.compile(value)
                : text -> text.startsWith(value)
                        && (text.length() == value.length() || text.charAt(value.length()) == '.');
        return resource -> {
            if (resource instanceof Source || resource.fqn().isEmpty() || value.isEmpty()) {
                return false;
            }
            Spellings known = spellings.computeIfAbsent(resource, Spellings::of);
            return known.name().equals(value)
                    || known.versioned().equals(versioned)
                    || path.test(known.path())
                    || path.test(known.pathInPackage());
        };
    }

    private static String lastTwo(List<String> parts) {
        return String.join("_", parts.subList(Math.max(0, parts.size() - 2), parts.size()));
    }
}
