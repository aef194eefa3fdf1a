package dev.varve.project.template;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.MacroReturn;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Scope;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.jinja.python.ItertoolsModule;
import dev.varve.jinja.python.regex.ReModule;
import dev.varve.jinja.python.time.DatetimeClass;
import dev.varve.jinja.python.time.PytzModule;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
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

    private static final String NAMES =
            "builtins context dbt_version diff_of_two_dicts env_var flags fromjson fromyaml invocation_id"
                    + " local_md5 log modules print return run_started_at set set_strict thread_id tojson toyaml var"
                    + " zip zip_strict";

    private final TemplateHost host;
    private final Map<String, ? extends @Nullable Object> vars;
    private final EnvVarFunction envVar;

    public BaseContext(TemplateHost host, Map<String, ? extends @Nullable Object> vars) {
        this(host, vars, false);
    }

    private BaseContext(TemplateHost host, Map<String, ? extends @Nullable Object> vars, boolean secretsAllowed) {
        this.host = host;
        this.vars = vars;
        this.envVar = new EnvVarFunction(host.environment(), secretsAllowed);
    }

    /**
     * The context of profiles.yml and packages.yml, the only files that may read {@code DBT_ENV_SECRET_*}. Templates
     * get a placeholder, which {@link #revealSecrets} replaces after rendering.
     */
    public BaseContext allowingSecrets() {
        return new BaseContext(host, vars, true);
    }

    /** A rendered value with the secrets in place of their placeholders. */
    public @Nullable Object revealSecrets(@Nullable Object rendered) {
        return rendered instanceof String text ? envVar.fillPlaceholders(text, true) : rendered;
    }

    @Override
    public @Nullable Object lookup(String name) {
        return switch (name) {
            case "return" -> MacroReturn.FUNCTION;
            case "env_var" -> envVar;
            case "var" -> new VarFunction(Scope.of(vars), this, true);
            case "tojson",
                    "fromjson",
                    "toyaml",
                    "fromyaml",
                    "set",
                    "set_strict",
                    "zip",
                    "zip_strict",
                    "local_md5",
                    "diff_of_two_dicts" -> new DataFunction(name);
            case "log" -> (Callable) this::log;
            case "print" -> (Callable) this::print;
            case "modules" -> unrepeatable(modules());
            case "flags" -> host.flags();
            case "dbt_version" -> DBT_VERSION;
            case "invocation_id" -> host.invocationId();
            case "run_started_at" ->
                host.startedAt().truncatedTo(ChronoUnit.MICROS).atOffset(ZoneOffset.UTC);
            case "thread_id" -> unrepeatable(Thread.currentThread().getName());
            case "context", "builtins" -> new TemplateContext(this);
            default -> Undefined.MISSING;
        };
    }

    @Override
    public Collection<String> names() {
        return List.of(NAMES.split(" "));
    }

    private Object unrepeatable(Object value) {
        host.noteUnrepeatable();
        return value;
    }

    private static Map<String, Object> modules() {
        Map<String, Object> modules = new LinkedHashMap<>();
        modules.put("pytz", new PytzModule());
        modules.put("datetime", DatetimeClass.module());
        modules.put("re", new ReModule());
        modules.put("itertools", new ItertoolsModule());
        return modules;
    }

    private String log(Arguments arguments) {
        Parameters given = arguments.bind("log", "msg", "info");
        host.log(message(given), given.flag("info", false));
        return "";
    }

    private String print(Arguments arguments) {
        host.print(message(arguments.bind("print", "msg")));
        return "";
    }

    private String message(Parameters given) {
        return envVar.fillPlaceholders(Values.str(given.get("msg")), false);
    }
}
