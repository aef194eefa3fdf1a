package dev.varve.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A parsed project.
 *
 * @param resources the enabled ones of the project and its packages, but for macros
 */
public record Project(String name, List<Resource> resources) {
    public Project {
        resources = List.copyOf(resources);
    }

    /**
     * A model, seed, snapshot, test, source or anything else that a project declares.
     *
     * @param type as in the manifest, such as {@code model} or {@code unit_test}
     * @param file relative to its package's folder
     * @param relation its quoted name in the warehouse, or null if it has none
     * @param dependsOn the unique ids of what it reads
     */
    public record Resource(
            String uniqueId,
            String type,
            String name,
            String file,
            @Nullable String relation,
            List<String> tags,
            List<String> dependsOn) {
        public Resource {
            tags = List.copyOf(tags);
            dependsOn = List.copyOf(dependsOn);
        }
    }
}
