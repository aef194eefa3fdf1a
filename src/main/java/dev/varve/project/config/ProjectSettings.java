package dev.varve.project.config;

import dev.varve.format.YamlMap;
import dev.varve.project.manifest.Quoting;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One dbt_project.yml, rendered and checked.
 *
 * @param root the absolute folder that holds the file
 * @param prefix that folder as messages show it: empty for the root project, else like {@code dbt_packages/utils/}
 * @param bundled whether the files ship inside Varve, where {@link BundledPackages} reads them; the folder is then empty
 *     or absent
 * @param vars the {@code vars} block, whose Jinja is rendered on use; {@link Project#varsFor} applies the scoping
 * @param dispatch the search order for each macro namespace
 * @param rendered the whole file; hooks, vars and the query comment are still templates
 * @param unrendered the whole file as written
 */
public record ProjectSettings(
        String name,
        @Nullable String version,
        Path root,
        String prefix,
        boolean bundled,
        ProjectPaths paths,
        Quoting quoting,
        Map<String, Object> vars,
        Map<String, List<String>> dispatch,
        Map<String, Object> flags,
        QueryComment queryComment,
        boolean restrictAccess,
        YamlMap rendered,
        YamlMap unrendered) {

    /** A switch under {@code flags}. */
    public boolean flag(String name, boolean fallback) {
        return flags.get(name) instanceof Boolean value ? value : fallback;
    }
}
