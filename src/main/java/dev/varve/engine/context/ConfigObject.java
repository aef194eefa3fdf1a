package dev.varve.engine.context;

import dev.varve.format.Plain;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.NodeConfig;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code config} once the node's settings are settled. Calling it, or setting a value, changes nothing. */
final class ConfigObject implements Callable, HostObject {
    static final Set<String> METHODS =
            Set.of("get", "meta_get", "meta_require", "persist_column_docs", "persist_relation_docs", "require", "set");

    private final NodeScope scope;
    private final NodeConfig config;
    /** Copies of what was read, so that a template can change a list or a dict and read the change back. */
    private final Map<String, @Nullable Object> read = new HashMap<>();

    ConfigObject(NodeScope scope, NodeConfig config) {
        this.scope = scope;
        this.config = config;
    }

    /** {@code validation.any}, which makes a validator that accepts the values that it was given. */
    static Callable anyOf() {
        return allowed -> (Callable) arguments -> {
            Object value = arguments.bind("validator", "value").get("value");
            if (allowed.positional().stream().noneMatch(choice -> Values.equal(choice, value))) {
                throw ContextErrorCode.INVALID_VALUE.error(
                        Values.repr(value) + " is not one of " + Values.repr(allowed.positional()), null);
            }
            return null;
        };
    }

    @Override
    public Object call(Arguments arguments) {
        return "";
    }

    @Override
    public String typeName() {
        return "config";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return name.equals("model") ? scope.member(name) : Undefined.MISSING;
    }

    @Override
    public Set<String> methods() {
        return METHODS;
    }

    @Override
    public @Nullable Object invoke(String method, Arguments arguments) {
        return switch (method) {
            case "get", "meta_get" -> get(method, arguments.bind(method, "name", "default", "validator"));
            case "require", "meta_require" -> require(method, arguments.bind(method, "name", "validator"));
            case "persist_relation_docs" -> config.map("persist_docs").getOrDefault("relation", false);
            case "persist_column_docs" -> config.map("persist_docs").getOrDefault("columns", false);
            default -> "";
        };
    }

    /** As in dbt, a setting that it knows is None when it is not set, whatever the default. */
    private @Nullable Object get(String method, Parameters given) {
        Object fallback = given.get("default", null);
        Object found = find(method, Values.str(given.get("name")));
        Object value = found instanceof Undefined ? fallback : found;
        return fallback == null ? value : validated(value, given);
    }

    private @Nullable Object require(String method, Parameters given) {
        String name = given.string("name");
        Object value = find(method, name);
        if (value instanceof Undefined) {
            String setting = method.equals("require") ? name + "=…" : "meta={'" + name + "': …}";
            throw ContextErrorCode.CONFIG_REQUIRED.error(
                    (scope.subject == null ? "The operation" : scope.subject.uniqueId()) + " needs the setting '" + name
                            + "'",
                    "Add config(" + setting + ").");
        }
        return validated(value, given);
    }

    private @Nullable Object find(String method, String name) {
        if (method.startsWith("meta_")) {
            return Plain.map(find("get", "meta")).getOrDefault(name, Undefined.MISSING);
        }
        String key = name.equals("pre_hook") || name.equals("post_hook") ? name.replace('_', '-') : name;
        if (!config.values().containsKey(key)) {
            return Undefined.MISSING;
        }
        return read.computeIfAbsent(key, unread -> Values.mutableCopy(config.get(key)));
    }

    private static @Nullable Object validated(@Nullable Object value, Parameters given) {
        if (given.get("validator", null) instanceof Callable validator) {
            validator.call(Arguments.of(value));
        }
        return value;
    }
}
