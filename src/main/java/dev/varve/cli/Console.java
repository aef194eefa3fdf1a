package dev.varve.cli;

import dev.varve.engine.invocation.Version;
import java.io.PrintStream;
import java.util.Map;

/**
 * Where the user is.
 *
 * @param program the name that Varve was started under
 * @param path that name as it was typed, for hints at what to run next
 * @param interactive whether {@code out} is a terminal
 */
record Console(String program, String path, PrintStream out, PrintStream err, boolean interactive) {
    static final String OWN_NAME = "varve";

    boolean wantsColor(Map<String, String> environment) {
        return canRedraw(environment)
                && environment.getOrDefault("NO_COLOR", "").isEmpty();
    }

    boolean canRedraw(Map<String, String> environment) {
        return interactive && !"dumb".equals(environment.get("TERM"));
    }

    /** Tools that look for dbt read the first version that they find. */
    String versions() {
        return program.equals("dbt")
                ? "Core:\n  - installed: " + Version.DBT + "\n\nEngine:\n  - varve: " + Version.varve()
                : "varve " + Version.varve() + " (runs projects as dbt-core " + Version.DBT + " does)";
    }
}
