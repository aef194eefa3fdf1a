package dev.varve.engine.context;

import dev.varve.jinja.Callable;
import dev.varve.jinja.Undefined;
import dev.varve.project.manifest.UnitTest;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Replaces macros, vars and environment variables in a context with a unit test's values. */
final class UnitTestOverrides {
    private UnitTestOverrides() {}

    static void apply(UnitTest.@Nullable Overrides overrides, RunScope scope) {
        // A unit test is never an incremental run unless it says so, whatever the warehouse holds.
        scope.macros.fixResult("is_incremental", false);
        if (overrides == null) {
            return;
        }
        scope.context.set("var", scope.var(overrides.vars(), true));
        if (scope.member("env_var") instanceof Callable real) {
            scope.context.set("env_var", (Callable) arguments -> {
                Object name = arguments.bind("env_var", "var", "default").get("var");
                return overrides.envVars().containsKey(name)
                        ? overrides.envVars().get(name)
                        : real.call(arguments);
            });
        }
        for (Map.Entry<String, Object> override : overrides.macros().entrySet()) {
            String name = override.getKey();
            // Values such as run_started_at are listed with the macros.
            if (!scope.macros.fixResult(name, override.getValue()) && !(scope.member(name) instanceof Undefined)) {
                scope.context.set(name, override.getValue());
            }
        }
    }
}
