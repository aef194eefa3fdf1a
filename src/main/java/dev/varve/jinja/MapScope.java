package dev.varve.jinja;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Names from a map, in front of another scope. */
final class MapScope implements Scope {
    private final Map<String, ? extends @Nullable Object> values;
    private final @Nullable Scope parent;

    MapScope(Map<String, ? extends @Nullable Object> values, @Nullable Scope parent) {
        this.values = values;
        this.parent = parent;
    }

    @Override
    public @Nullable Object lookup(String name) {
        Object value = values.get(name);
        if (value != null || values.containsKey(name)) {
            return value;
        }
        return parent == null ? Undefined.MISSING : parent.lookup(name);
    }

    @Override
    public Collection<String> names() {
        Set<String> names = new LinkedHashSet<>(values.keySet());
        if (parent != null) {
            names.addAll(parent.names());
        }
        return names;
    }
}
