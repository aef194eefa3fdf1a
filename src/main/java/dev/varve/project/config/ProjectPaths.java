package dev.varve.project.config;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A project's folders, relative to its root and with dbt's defaults.
 *
 * @param properties where properties files are looked for: every folder before it
 */
public record ProjectPaths(
        List<String> models,
        List<String> seeds,
        List<String> snapshots,
        List<String> tests,
        List<String> analyses,
        List<String> macros,
        List<String> functions,
        List<String> properties,
        List<String> docs,
        List<String> assets,
        String target,
        String log,
        String packagesInstall,
        List<String> cleanTargets) {
    static ProjectPaths of(Fields fields) {
        List<String> models =
                folders(fields, fields.has("model-paths") ? "model-paths" : "source-paths", List.of("models"));
        List<String> seeds = folders(fields, fields.has("seed-paths") ? "seed-paths" : "data-paths", List.of("seeds"));
        List<String> snapshots = folders(fields, "snapshot-paths", List.of("snapshots"));
        List<String> tests = folders(fields, "test-paths", List.of("tests"));
        List<String> analyses = folders(fields, "analysis-paths", List.of("analyses"));
        List<String> macros = folders(fields, "macro-paths", List.of("macros"));
        List<String> functions = folders(fields, "function-paths", List.of("functions"));
        Set<String> all = new LinkedHashSet<>();
        for (List<String> folders : List.of(models, seeds, snapshots, analyses, macros, tests, functions)) {
            all.addAll(folders);
        }
        List<String> properties = List.copyOf(all);
        String target = fields.text("target-path", "target");
        return new ProjectPaths(
                models,
                seeds,
                snapshots,
                tests,
                analyses,
                macros,
                functions,
                properties,
                folders(fields, "docs-paths", properties),
                folders(fields, "asset-paths", List.of()),
                target,
                fields.text("log-path", "logs"),
                fields.text("packages-install-path", "dbt_packages"),
                fields.has("clean-targets") ? fields.texts("clean-targets") : List.of(target));
    }

    private static List<String> folders(Fields fields, String key, List<String> fallback) {
        if (!fields.has(key)) {
            return fallback;
        }
        Set<String> folders = new LinkedHashSet<>();
        for (String folder : fields.texts(key)) {
            folders.add(
                    folder.length() > 1 && folder.endsWith("/") ? folder.substring(0, folder.length() - 1) : folder);
        }
        return List.copyOf(folders);
    }
}
