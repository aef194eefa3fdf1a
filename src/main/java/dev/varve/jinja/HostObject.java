package dev.varve.jinja;

import dev.varve.jinja.python.Dicts;
import dev.varve.jinja.python.Repr;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An object that the host offers to templates, which see only what these methods give them. Java's {@code equals} and
 * {@code hashCode} serve for {@code ==} and dict keys. It may also be a {@link Callable}, or a {@link Map} or a
 * {@link List}, in which case whatever it does not answer here is answered as a dict or a list would.
 */
public interface HostObject {
    /** The name of the type in messages, such as {@code Relation}. */
    String typeName();

    /** {@code object.name}, or {@link Undefined#MISSING}. */
    default @Nullable Object attribute(String name) {
        return Undefined.MISSING;
    }

    /** The names that {@link #invoke} answers. A method can also be an attribute whose value is a Callable. */
    default Set<String> methods() {
        return Set.of();
    }

    /** Calls one of {@link #methods}. */
    default @Nullable Object invoke(String method, Arguments arguments) {
        throw new IllegalArgumentException(typeName() + " lists the method " + method + " but does not have it");
    }

    /** {@code object[key]}, or {@link Undefined#MISSING}. As in Jinja, items and attributes stand in for each other. */
    default @Nullable Object item(@Nullable Object key) {
        return Undefined.MISSING;
    }

    /** What a loop over the object yields, or null if it cannot be looped over. Slices are cut from these too. */
    default @Nullable Iterable<?> elements() {
        return this instanceof Map<?, ?> map ? map.keySet() : this instanceof Iterable<?> self ? self : null;
    }

    /** Python's {@code len}, or -1 if the object has none. */
    default int length() {
        return elements() instanceof Collection<?> collection ? collection.size() : -1;
    }

    /** {@code value in object}. */
    default boolean has(@Nullable Object value) {
        if (this instanceof Map<?, ?> map) {
            return !Undefined.isMissing(Dicts.get(map, value));
        }
        for (Object element : Values.iterate(this)) {
            if (Values.equal(element, value)) {
                return true;
            }
        }
        return false;
    }

    /** Whether {@code is mapping} holds. {@link #elements} are then the keys and {@link #item} gives their values. */
    default boolean isMapping() {
        return this instanceof Map;
    }

    default boolean isTrue() {
        return length() != 0;
    }

    /** What {@code {{ object }}} prints. */
    default String text() {
        return repr();
    }

    /** How the object prints inside a list or a dict. */
    default String repr() {
        return this instanceof Map || this instanceof List ? Repr.container(this) : "<" + typeName() + ">";
    }

    /** What stands for the object where only plain values can go, such as a config. */
    default @Nullable Object plain() {
        return text();
    }

    /** {@code ==}, asked of either side; override it to equal values of other types, such as a string. */
    default boolean isEqualTo(@Nullable Object other) {
        return equals(other);
    }
}
