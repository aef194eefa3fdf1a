package dev.varve.project.deps;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.project.template.BaseContext;
import java.util.Map;

/** What {@link Deps} needs from the invocation. */
public interface DepsHost {
    /** Names the hub and the proxies, and is the environment of {@code git}. */
    Map<String, String> environment();

    /** For the Jinja in the lists of packages. */
    BaseContext context();

    /** The text without the value of any secret. */
    String mask(String text);

    void report(Progress progress);

    /** Reports a warning under dbt's name for it, or throws if warnings are errors. */
    void warn(String event, Diagnostic warning);

    /** Throws if the user has interrupted the command. */
    void checkCancelled();
}
