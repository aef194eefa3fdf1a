package dev.varve.project.select;

import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * The {@code path} method. A pattern names a resource's file, a folder above that file, or the properties file that
 * describes it. Wildcards stay within one name, and {@code **} stands for any number of folders.
 */
final class PathMatcher implements Predicate<Resource> {
    private final Path root;
    private final List<String> names;
    private final List<Predicate<String>> wanted = new ArrayList<>();
    private final Map<String, Boolean> verdicts = new HashMap<>();

    PathMatcher(Path root, String pattern) {
        this.root = root;
        String prefix = root + "/";
        this.names = namesIn(pattern.startsWith(prefix) ? pattern.substring(prefix.length()) : pattern);
        for (String name : names) {
            wanted.add(Wildcard.compile(name));
        }
    }

    /** The path and each folder above it. */
    static List<String> prefixes(String path) {
        List<String> prefixes = new ArrayList<>();
        for (int slash = path.indexOf('/'); slash > 0; slash = path.indexOf('/', slash + 1)) {
            prefixes.add(path.substring(0, slash));
        }
        prefixes.add(path);
        return prefixes;
    }

    @Override
    public boolean test(Resource resource) {
        for (String path : prefixes(resource.originalFilePath())) {
            if (verdicts.computeIfAbsent(path, this::isNamed)) {
                return true;
            }
        }
        String patch = resource instanceof Node node ? node.properties().patchPath() : null;
        return patch != null && verdicts.computeIfAbsent(patch.substring(patch.indexOf("://") + 3), this::isNamed);
    }

    /** As in dbt, a package's paths count too, but only where the root project has a file or folder of that name. */
    private boolean isNamed(String path) {
        return matches(namesIn(path)) && Files.exists(root.resolve(path));
    }

    /** Follows every reading of {@code **} at once, as the set of how many names of the path have been matched. */
    private boolean matches(List<String> path) {
        BitSet matched = new BitSet();
        matched.set(0);
        for (int i = 0; i < names.size() && !matched.isEmpty(); i++) {
            if (names.get(i).equals("**")) {
                matched.set(matched.nextSetBit(0), path.size() + 1);
                continue;
            }
            for (int count = path.size(); count > 0; count--) {
                matched.set(count, matched.get(count - 1) && wanted.get(i).test(path.get(count - 1)));
            }
            matched.clear(0);
        }
        return matched.get(path.size());
    }

    private static List<String> namesIn(String path) {
        List<String> names = new ArrayList<>(List.of(path.replace('\\', '/').split("/")));
        names.removeIf(name -> name.isEmpty() || name.equals("."));
        return names;
    }
}
