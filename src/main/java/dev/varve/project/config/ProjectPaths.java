package dev.varve.project.config;

import java.util.List;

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
        List<String> cleanTargets) {}
