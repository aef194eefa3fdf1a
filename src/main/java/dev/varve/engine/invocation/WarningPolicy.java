package dev.varve.engine.invocation;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.event.WarningNames;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@code --warn-error} and {@code --warn-error-options} make of each warning. */
record WarningPolicy(boolean all, boolean coversMinor, Set<String> error, Set<String> warn, Set<String> silence) {
    private static final String DEPRECATIONS = "Deprecations";
    private static final List<String> KEYS = List.of("error", "warn", "silence", "include", "exclude");

    enum Treatment {
        SILENCE,
        WARN,
        ERROR
    }

    static WarningPolicy of(Flags flags) {
        Map<String, Object> options = flags.mapping(GlobalFlags.WARN_ERROR_OPTIONS);
        for (String key : options.keySet()) {
            if (!KEYS.contains(key)) {
                throw invalid(
                        "has no key '" + key + "'",
                        Suggestions.hint(key, KEYS, "Its keys are error, warn and silence."));
            }
        }
        Object errors = either(options, "error", "include");
        boolean all = "all".equals(errors) || "*".equals(errors);
        WarningPolicy policy = new WarningPolicy(
                all || flags.isOn(GlobalFlags.WARN_ERROR),
                flags.behavior("require_all_warnings_handled_by_warn_error"),
                all ? Set.of() : names(errors),
                names(either(options, "warn", "exclude")),
                names(options.get("silence")));
        if (!policy.warn.isEmpty()
                && !policy.all
                && !policy.error.contains(DEPRECATIONS)
                && !policy.silence.contains(DEPRECATIONS)) {
            throw invalid(
                    "lists exceptions under 'warn', but no rule that they are exceptions to",
                    "Add 'error: all', or name Deprecations under error or silence.");
        }
        return policy;
    }

    /** A warning's own name counts before its group, and its group before "all". */
    Treatment treatment(String name) {
        Treatment named = listed(name);
        if (named == null && WarningNames.isDeprecation(name)) {
            named = listed(DEPRECATIONS);
        }
        if (named != null) {
            return named;
        }
        return all ? Treatment.ERROR : Treatment.WARN;
    }

    private @Nullable Treatment listed(String name) {
        if (silence.contains(name)) {
            return Treatment.SILENCE;
        }
        if (warn.contains(name)) {
            return Treatment.WARN;
        }
        return error.contains(name) ? Treatment.ERROR : null;
    }

    private static @Nullable Object either(Map<String, Object> options, String key, String formerKey) {
        if (options.get(key) != null && options.get(formerKey) != null) {
            throw invalid("has both '" + key + "' and its former name '" + formerKey + "'", "Keep '" + key + "'.");
        }
        return options.get(key) != null ? options.get(key) : options.get(formerKey);
    }

    private static Set<String> names(@Nullable Object value) {
        if (value == null) {
            return Set.of();
        }
        if (!(value instanceof List<?> items)) {
            throw invalid("has '" + value + "' where a list of names belongs", "Write [" + value + "].");
        }
        Set<String> names = new LinkedHashSet<>();
        for (Object item : items) {
            String name = String.valueOf(item);
            if (!name.equals(DEPRECATIONS) && !WarningNames.isKnown(name)) {
                throw invalid(
                        "names no warning called '" + name + "'",
                        Suggestions.hint(name, WarningNames.all(), "A warning's name is info.name in the JSON log."));
            }
            names.add(name);
        }
        return names;
    }

    private static VarveException invalid(String fault, String hint) {
        return Diagnostic.of(InvocationErrorCode.INVALID_FLAG_VALUE, "warn_error_options " + fault)
                .withHint(hint)
                .toException();
    }
}
