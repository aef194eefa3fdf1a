package dev.varve.project.template;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Scope;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.jinja.python.Dicts;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The outermost scope of a render, which templates also hold as the dict {@code context}. What they or the host put
 * into it hides the names beneath; {@code builtins} is not its concern.
 */
public final class TemplateContext implements Scope, HostObject {
    private final Scope beneath;
    private final Map<String, @Nullable Object> written = new LinkedHashMap<>();

    public TemplateContext(Scope beneath) {
        this.beneath = beneath;
    }

    public void set(String name, @Nullable Object value) {
        written.put(name, value);
    }

    @Override
    public @Nullable Object lookup(String name) {
        return written.containsKey(name) ? written.get(name) : name.equals("context") ? this : beneath.lookup(name);
    }

    @Override
    public Collection<String> names() {
        Set<String> names = new LinkedHashSet<>(beneath.names());
        names.addAll(written.keySet());
        return names;
    }

    @Override
    public String typeName() {
        return "dict";
    }

    @Override
    public @Nullable Object item(@Nullable Object key) {
        return key instanceof String name ? lookup(name) : Undefined.MISSING;
    }

    @Override
    public boolean has(@Nullable Object key) {
        return !Undefined.isMissing(item(key));
    }

    @Override
    public Iterable<?> elements() {
        return names();
    }

    @Override
    public boolean isMapping() {
        return true;
    }

    @Override
    public boolean isTrue() {
        return true;
    }

    @Override
    public Set<String> methods() {
        return Set.of("get", "setdefault", "update", "keys", "values", "items", "copy");
    }

    @Override
    public @Nullable Object invoke(String method, Arguments arguments) {
        return switch (method) {
            case "get", "setdefault" -> get(arguments.bind(method, "key", "default"), method.equals("setdefault"));
            case "update" -> {
                for (Map.Entry<?, ?> entry : Dicts.create(method, arguments).entrySet()) {
                    set(Values.str(entry.getKey()), entry.getValue());
                }
                yield null;
            }
            default -> Values.call(Values.attribute(Dicts.mapping(this), method), arguments);
        };
    }

    private @Nullable Object get(Parameters given, boolean storeDefault) {
        Object value = item(given.get("key"));
        if (!Undefined.isMissing(value)) {
            return value;
        }
        if (storeDefault) {
            set(given.string("key"), given.get("default", null));
        }
        return given.get("default", null);
    }
}
