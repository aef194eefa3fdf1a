package dev.varve.project.manifest;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds resources by the names that templates use: in the root project, then the caller's package, then any other. */
public final class NameIndex {
    private final String rootPackage;
    private final boolean ownPackageFirst;
    private final Map<String, List<Resource>> byName = new HashMap<>();

    public NameIndex(String rootPackage, List<? extends Resource> resources) {
        this(rootPackage, resources, false);
    }

    /** An index in which the caller's package may come before the root project. */
    public NameIndex(String rootPackage, List<? extends Resource> resources, boolean ownPackageFirst) {
        this.ownPackageFirst = ownPackageFirst;
        this.rootPackage = rootPackage;
        for (Resource resource : resources) {
            if (resource instanceof Model model && model.version() != null) {
                add(refKey(model.name(), model.version()), model);
                if (model.isLatestVersion()) {
                    add(refKey(model.name(), null), model);
                }
            } else if (resource.type().isReferable()) {
                add(refKey(resource.name(), null), resource);
            } else if (resource instanceof Source source) {
                add(key(ResourceType.SOURCE, source.label()), source);
            } else if (resource instanceof UserFunction || !(resource instanceof Node)) {
                add(key(resource.type(), resource.name()), resource);
            }
        }
    }

    public @Nullable Node resolve(Ref ref, String fromPackage) {
        List<Resource> candidates = candidates(ref, fromPackage);
        return candidates.isEmpty() ? null : (Node) candidates.get(0);
    }

    /** More than one means that the ref is ambiguous. */
    public List<Resource> candidates(Ref ref, String fromPackage) {
        return search(refKey(ref.name(), ref.version()), ref.packageName(), fromPackage);
    }

    public @Nullable Source resolve(SourceRef source, String fromPackage) {
        return (Source) resolve(ResourceType.SOURCE, null, source.label(), fromPackage);
    }

    public @Nullable Resource resolve(
            ResourceType type, @Nullable String packageName, String name, String fromPackage) {
        List<Resource> candidates = search(key(type, name), packageName, fromPackage);
        return candidates.isEmpty() ? null : candidates.get(0);
    }

    private List<Resource> search(String key, @Nullable String packageName, String fromPackage) {
        List<Resource> named = byName.getOrDefault(key, List.of());
        List<String> order = ownPackageFirst ? List.of(fromPackage, rootPackage) : List.of(rootPackage, fromPackage);
        for (String preferred : packageName != null ? List.of(packageName) : order) {
            for (Resource resource : named) {
                if (resource.packageName().equals(preferred)) {
                    return List.of(resource);
                }
            }
        }
        List<Resource> others = new ArrayList<>(packageName != null ? List.of() : named);
        others.removeIf(Resource::isExternal);
        return others;
    }

    private void add(String key, Resource resource) {
        byName.computeIfAbsent(key, absent -> new ArrayList<>(1)).add(resource);
    }

    private static String refKey(String name, @Nullable Version version) {
        return key(ResourceType.MODEL, version == null ? name : name + ".v" + version);
    }

    private static String key(ResourceType type, String name) {
        return type.key() + ":" + name;
    }
}
