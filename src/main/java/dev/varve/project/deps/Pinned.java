package dev.varve.project.deps;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A package at one exact version.
 *
 * @param requirement the first entry that asked for it
 * @param name of its project, and so of its folder
 * @param version as messages show it
 * @param lockFields its entry in the lock file, apart from the name
 * @param newer the hub's newest usable release, if this is not it
 * @param requirements its own packages, read only when resolving
 * @param folder its files, which a package from the hub downloads only when it is installed
 */
record Pinned(
        Requirement requirement,
        String name,
        String version,
        Map<String, String> lockFields,
        @Nullable Release newer,
        Supplier<List<Requirement>> requirements,
        Supplier<Path> folder) {}
