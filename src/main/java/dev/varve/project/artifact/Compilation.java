package dev.varve.project.artifact;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What compiling or running a node adds to its entry in the manifest.
 *
 * @param injectedCtes the text of each ephemeral model's CTE, by the model's unique id
 * @param compiledPath the file under target/compiled, relative to the project
 * @param buildPath the file under target/run, relative to the project
 */
public record Compilation(
        String code,
        Map<String, String> injectedCtes,
        @Nullable String compiledPath,
        @Nullable String buildPath) {}
