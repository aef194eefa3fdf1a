package dev.varve.jinja;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The variables of one block. Reads fall through to the enclosing blocks; writes never do. */
final class Variables {
    /** Stands for a name that no block has set. Unlike an undefined value, it does not hide a global. */
    static final Object UNSET = new Object();

    private final @Nullable Variables enclosing;
    private final Map<String, @Nullable Object> values = new HashMap<>();

    Variables(@Nullable Variables enclosing) {
        this.enclosing = enclosing;
    }

    void set(String name, @Nullable Object value) {
        values.put(name, value);
    }

    @Nullable
    Object get(String name) {
        for (Variables block = this; block != null; block = block.enclosing) {
            Object value = block.values.getOrDefault(name, UNSET);
            if (value != UNSET) {
                return value;
            }
        }
        return UNSET;
    }

    List<String> names() {
        List<String> names = enclosing == null ? new ArrayList<>() : enclosing.names();
        names.addAll(new TreeSet<>(values.keySet()));
        return names;
    }
}
