package dev.varve.jinja;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The global names of a template, looked up when the template uses them. */
public interface Scope {
    /** The value of a name: null for Python's None, {@link Undefined#MISSING} if there is no such name. */
    @Nullable
    Object lookup(String name);

    /** The names that can be listed, for suggestions and for walking {@code context}. */
    default Collection<String> names() {
        return List.of();
    }

    /** A scope in which these values hide this scope's names. The map is read on each lookup, not copied. */
    default Scope with(Map<String, ? extends @Nullable Object> values) {
        return new MapScope(values, this);
    }

    static Scope of(Map<String, ? extends @Nullable Object> values) {
        return new MapScope(values, null);
    }
}
