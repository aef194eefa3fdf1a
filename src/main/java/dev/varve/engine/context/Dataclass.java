package dev.varve.engine.context;

import dev.varve.jinja.Callable;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import java.util.AbstractMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A dict in the place of one of dbt's Python objects, such as a result's node. Its fields can be read either way, and
 * like those objects it has {@code to_dict()} and attributes that are not fields.
 */
public class Dataclass extends AbstractMap<String, Object> implements HostObject {
    private final Map<String, Object> fields;
    private final Map<String, Object> plainFields;
    private final Map<String, Object> derived;

    /**
     * Wraps the fields.
     *
     * @param plainFields what {@code to_dict()} gives
     * @param derived further attributes
     */
    public Dataclass(Map<String, Object> fields, Map<String, Object> plainFields, Map<String, Object> derived) {
        this.fields = fields;
        this.plainFields = plainFields;
        this.derived = derived;
    }

    @Override
    public String typeName() {
        return "dict";
    }

    @Override
    public @Nullable Object attribute(String name) {
        if (name.equals("to_dict")) {
            return (Callable) arguments -> plain();
        }
        return (fields.containsKey(name) ? fields : derived).getOrDefault(name, Undefined.MISSING);
    }

    @Override
    public @Nullable Object plain() {
        return Values.mutableCopy(plainFields);
    }

    @Override
    public String repr() {
        return Values.repr(fields);
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
        return fields.get(key);
    }

    @Override
    public @Nullable Object put(String key, Object value) {
        return fields.put(key, value);
    }

    @Override
    public Set<Entry<String, Object>> entrySet() {
        return fields.entrySet();
    }
}
