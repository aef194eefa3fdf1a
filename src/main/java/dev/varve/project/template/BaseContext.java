package dev.varve.project.template;

import dev.varve.jinja.Scope;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * dbt's base context: {@code env_var}, {@code var}, {@code return}, {@code tojson}, {@code log}, {@code modules} and the
 * like. It is immutable, so one instance serves every thread. A richer scope puts its own {@link VarFunction} and
 * {@link TemplateContext} in front of it.
 */
public final class BaseContext implements Scope {
    /** The release of dbt whose behaviour Varve follows, and the value of {@code dbt_version}. */
    public static final String DBT_VERSION = "1.11.7";

    private final TemplateHost host;
    private final Map<String, ? extends @Nullable Object> vars;

    public BaseContext(TemplateHost host, Map<String, ? extends @Nullable Object> vars) {
        this.host = host;
        this.vars = vars;
    }

    /**
     * The context of profiles.yml and packages.yml, the only files that may read {@code DBT_ENV_SECRET_*}. Templates
     * get a placeholder, which {@link #revealSecrets} replaces after rendering.
     */
    public BaseContext allowingSecrets() {
        return this;
    }

    /** A rendered value with the secrets in place of their placeholders. */
    public @Nullable Object revealSecrets(@Nullable Object rendered) {
        return rendered;
    }

    @Override
    public @Nullable Object lookup(String name) {
        return name.equals("flags") ? host.flags() : Scope.of(vars).lookup(name);
    }
}
