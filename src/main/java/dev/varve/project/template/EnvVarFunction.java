package dev.varve.project.template;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.Suggestions;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.Parameters;
import java.util.Map;
import java.util.TreeSet;

/** {@code env_var(name, default)}. A template never holds a secret, so no filter can disguise one from the masking. */
final class EnvVarFunction implements Callable {
    private static final String SECRET_PREFIX = "DBT_ENV_SECRET";
    private static final String PLACEHOLDER_START = "$$$DBT_SECRET_START$$$";
    private static final String PLACEHOLDER_END = "$$$DBT_SECRET_END$$$";

    private final Map<String, String> environment;
    private final boolean secretsAllowed;

    EnvVarFunction(Map<String, String> environment, boolean secretsAllowed) {
        this.environment = environment;
        this.secretsAllowed = secretsAllowed;
    }

    @Override
    public Object call(Arguments arguments) {
        Parameters given = arguments.bind("env_var", "var", "default");
        String name = given.string("var");
        boolean secret = name.startsWith(SECRET_PREFIX);
        if (secret && !secretsAllowed) {
            throw Diagnostic.of(
                            TemplateContextErrorCode.SECRET_NOT_ALLOWED, "The secret " + name + " cannot be read here")
                    .withHint("Only profiles.yml and packages.yml can read secrets.")
                    .toException();
        }
        String value = environment.get(name);
        if (value != null) {
            return secret ? PLACEHOLDER_START + name + PLACEHOLDER_END : value;
        }
        Object fallback = given.get("default", null);
        if (fallback == null) {
            throw Diagnostic.of(
                            TemplateContextErrorCode.ENV_VAR_MISSING,
                            "The environment variable " + name + " is not set")
                    .withHint(Suggestions.hint(
                            name, new TreeSet<>(environment.keySet()), "Set it, or give env_var() a default."))
                    .toException();
        }
        return fallback;
    }

    /** The text with each placeholder replaced by its secret, or by a mask. */
    String fillPlaceholders(String text, boolean reveal) {
        if (!text.contains(PLACEHOLDER_START)) {
            return text;
        }
        String filled = text;
        for (Map.Entry<String, String> variable : environment.entrySet()) {
            if (variable.getKey().startsWith(SECRET_PREFIX)) {
                filled = filled.replace(
                        PLACEHOLDER_START + variable.getKey() + PLACEHOLDER_END,
                        reveal ? variable.getValue() : "*****");
            }
        }
        return filled;
    }
}
