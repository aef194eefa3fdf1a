package dev.varve.project;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.project.cache.CacheFile;
import dev.varve.project.config.Profile;
import dev.varve.project.config.Project;
import dev.varve.project.manifest.MacroIndex;
import dev.varve.project.template.TemplateHost;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What loading a project needs from the engine, which knows the warehouses and the full template context. */
public interface ProjectHost {
    /** The environment, flags and log for the Jinja in settings and properties files. */
    TemplateHost templateHost();

    /** The fields of {@code target}, without secrets. They include {@code database} and {@code schema}. */
    Map<String, Object> target(Profile profile);

    /** The built-in macro files for the profile's warehouse. Packages that come first win, so {@code dbt} is last. */
    List<MacroFile> builtInMacros(Profile profile);

    /**
     * Called once, when the macros are known and before any node is parsed.
     *
     * @param templateHost for the nodes' templates to use in place of {@link #templateHost()}
     */
    NodeRenderer renderer(Project project, MacroIndex macros, TemplateHost templateHost);

    /** Where parsed models are kept between commands, unless the flags rule that out. */
    Optional<CacheFile> parseCache(Project project);

    /** Writes a line to the debug log. */
    void debug(String text);

    /**
     * Reports a warning, or throws if warnings are errors. Called on the loading thread, in a repeatable order.
     *
     * @param event dbt's name for it, which --warn-error-options uses
     */
    void warn(String event, Diagnostic warning);

    /**
     * A file of built-in macros.
     *
     * @param path within its package, such as {@code macros/tests.sql}
     */
    record MacroFile(String packageName, String path, String text) {}
}
