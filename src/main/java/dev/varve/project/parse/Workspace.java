package dev.varve.project.parse;

import dev.varve.project.NodeRenderer;
import dev.varve.project.config.Project;
import dev.varve.project.config.Warnings;
import dev.varve.project.manifest.MacroIndex;

/** What every step of parsing shares, once the macros are known. It may be used from several threads. */
record Workspace(
        Project project,
        PropertiesFiles properties,
        PackageScopes scopes,
        Descriptions descriptions,
        Configs configs,
        MacroIndex macros,
        NodeRenderer renderer,
        Locator locator,
        Warnings warnings) {

    /** A switch under {@code flags} in the root project. */
    boolean flag(String name, boolean fallback) {
        return project.root().flag(name, fallback);
    }
}
