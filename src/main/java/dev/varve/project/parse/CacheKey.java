package dev.varve.project.parse;

import dev.varve.diagnostic.VarveException;
import dev.varve.project.cache.CacheFile;
import dev.varve.project.cache.Stamps;
import dev.varve.project.config.Project;
import dev.varve.project.config.ProjectSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** What any node may read while it is parsed. When one of these changes, nothing in the cache holds. */
final class CacheKey {
    private CacheKey() {}

    /** Empty where a file cannot be read or a setting cannot be stamped. */
    static OptionalLong of(
            CacheFile store,
            Project project,
            boolean storeAllFailures,
            List<ProjectFile> macros,
            List<ProjectFile> docs) {
        String profile = store.mask().apply(project.profile().settings().toString());
        List<Object> parts = new ArrayList<>(List.of(store.build(), storeAllFailures, profile, project.target()));
        for (ProjectSettings settings : project.packages().values()) {
            parts.add(List.of(
                    settings.root().toString(),
                    settings.prefix(),
                    settings.bundled(),
                    settings.rendered(),
                    settings.unrendered(),
                    settings.flags(),
                    project.varsFor(settings.name())));
        }
        try {
            for (List<ProjectFile> files : List.of(macros, docs)) {
                parts.add(Parallel.map(files, file -> List.of(file.id(), Stamps.ofText(file.read()))));
            }
            return OptionalLong.of(Stamps.ofValue(parts));
        } catch (VarveException | IllegalArgumentException unusable) {
            return OptionalLong.empty();
        }
    }
}
