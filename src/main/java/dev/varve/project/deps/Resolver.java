package dev.varve.project.deps;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Chooses one version of every package that a project needs, level by level. Like dbt it takes the newest that meets
 * all requests so far and never withdraws a request, so both tools arrive at the same lock file.
 */
final class Resolver {
    private final Fetcher fetcher;
    private final String rootName;
    private final Map<String, List<Requirement>> requests = new HashMap<>();
    private final Map<String, Pinned> pins = new LinkedHashMap<>();

    Resolver(Fetcher fetcher, String rootName) {
        this.fetcher = fetcher;
        this.rootName = rootName;
    }

    /** The listed packages, and all that they need. */
    List<Pinned> resolve(List<Requirement> listed) {
        List<Requirement> level = listed;
        while (!level.isEmpty()) {
            List<Pinned> changed = pin(level);
            level = changed.stream()
                    .flatMap(pinned -> pinned.requirements().get().stream())
                    .toList();
        }
        return distinctlyNamed();
    }

    /** The packages of a lock file, which is already complete. */
    List<Pinned> resolveLocked(List<Requirement> locked) {
        pin(locked);
        return distinctlyNamed();
    }

    /** Gives the packages that are new, or whose version these requests have changed. */
    private List<Pinned> pin(List<Requirement> level) {
        Set<String> keys = new LinkedHashSet<>();
        for (Requirement request : level) {
            requests.computeIfAbsent(request.key(), key -> new ArrayList<>()).add(request);
            keys.add(request.key());
        }
        List<Pinned> changed = new ArrayList<>();
        for (String key : keys) {
            Pinned pinned = fetcher.pin(requests.getOrDefault(key, List.of()));
            Pinned before = pins.put(key, pinned);
            if (before == null || !before.version().equals(pinned.version())) {
                changed.add(pinned);
            }
        }
        return changed;
    }

    private List<Pinned> distinctlyNamed() {
        Map<String, String> owners = new HashMap<>(Map.of(rootName, "the root project"));
        for (Pinned pinned : pins.values()) {
            Requirement request = pinned.requirement();
            String other = owners.put(pinned.name(), request.label());
            if (other != null) {
                throw Diagnostic.of(
                                DepsErrorCode.PACKAGE_DUPLICATE_NAME,
                                "Both " + other + " and " + request.label() + " are named '" + pinned.name() + "'.")
                        .at(request.position())
                        .withHint("Take the package from one place only, in this project and in its packages.")
                        .toException();
            }
        }
        return List.copyOf(pins.values());
    }

    static <R extends Requirement> VarveException conflict(List<R> requests, Function<R, String> wish) {
        StringBuilder message =
                new StringBuilder("No version of " + requests.get(0).label() + " suits everyone:");
        for (R request : requests) {
            message.append("\n    ")
                    .append(request.position())
                    .append(" asks for ")
                    .append(wish.apply(request));
        }
        return Diagnostic.of(DepsErrorCode.PACKAGE_CONFLICT, message.toString())
                .withHint("Change your own entry, or choose another version of the package that disagrees with it.")
                .toException();
    }
}
