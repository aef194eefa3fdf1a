package dev.varve.jinja.python;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keys as Python treats them: 1, 1.0 and True are one key, and a list cannot be a key at all. */
public final class Dicts {
    private Dicts() {}

    /** The value under a key, or {@link Undefined#MISSING}. */
    public static @Nullable Object get(Map<?, ?> dict, @Nullable Object key) {
        if (key instanceof String) {
            Object value = dict.get(key);
            // Read again, since another thread may just have added the key to a host's shared dict.
            return value != null ? value : dict.containsKey(key) ? dict.get(key) : Undefined.MISSING;
        }
        Object stored = storedKey(dict.keySet(), key);
        return holds(dict.keySet(), stored) ? dict.get(stored) : Undefined.MISSING;
    }

    static @Nullable Object getOrFail(Map<?, ?> dict, @Nullable Object key) {
        Object value = get(dict, key);
        if (Undefined.isMissing(value)) {
            throw Errors.value("There is no key " + Values.repr(key));
        }
        return value;
    }

    public static void put(Map<@Nullable Object, @Nullable Object> dict, @Nullable Object key, @Nullable Object value) {
        dict.put(key instanceof String ? key : storedKey(dict.keySet(), hashable(key)), value);
    }

    /** Adds to a set, and says whether the element was new. */
    public static boolean add(Set<@Nullable Object> set, @Nullable Object element) {
        return set.add(storedKey(set, hashable(element)));
    }

    static boolean contains(Set<?> keys, @Nullable Object key) {
        return holds(keys, storedKey(keys, key));
    }

    /** The key as it is stored, if an equal number is; otherwise the key itself. */
    static @Nullable Object storedKey(Set<?> keys, @Nullable Object key) {
        Number number = Numbers.of(key);
        if (number == null || !Numbers.isFinite(number) || holds(keys, key)) {
            return key;
        }
        BigDecimal exact = Numbers.exact(number);
        for (Object twin : List.of(number.longValue(), number.doubleValue(), !Numbers.isZero(number), exact)) {
            if (holds(keys, twin) && Ordering.equal(twin, key)) {
                return twin;
            }
        }
        return key;
    }

    /** Some of the JDK's collections throw when asked for null, or for a key of another type. */
    private static boolean holds(Set<?> keys, @Nullable Object key) {
        try {
            return keys.contains(key);
        } catch (NullPointerException | ClassCastException ineligible) {
            return false;
        }
    }

    static @Nullable Object hashable(@Nullable Object key) {
        if (key instanceof Tuple tuple) {
            for (Object element : tuple) {
                hashable(element);
            }
        } else if ((key instanceof Collection || key instanceof Map) && !(key instanceof HostObject)) {
            throw Errors.type("A " + Values.typeName(key) + " cannot be a key of a dict or an element of a set");
        }
        return key;
    }

    /** The value as a map, or null if it is no mapping. A host's mapping that is not a Map is copied. */
    public static @Nullable Map<?, ?> mapping(@Nullable Object value) {
        if (value instanceof Map<?, ?> dict) {
            return dict;
        }
        if (value instanceof HostObject object && object.isMapping()) {
            Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
            for (Object key : Values.iterate(object)) {
                copy.put(key, object.item(key));
            }
            return copy;
        }
        return null;
    }

    public static Map<?, ?> require(@Nullable Object value, String subject) {
        Map<?, ?> dict = mapping(value);
        if (dict == null) {
            throw Errors.needs(subject, "a dict", value);
        }
        return dict;
    }

    /** Python's {@code dict(mapping or pairs, **keywords)}. */
    public static Map<@Nullable Object, @Nullable Object> create(String function, Arguments arguments) {
        Map<@Nullable Object, @Nullable Object> dict = new LinkedHashMap<>();
        if (!arguments.positional().isEmpty()) {
            Object source = new Arguments(arguments.positional(), Map.of()).only(function);
            if (source instanceof Undefined undefined) {
                throw undefined.error();
            }
            Map<?, ?> mapping = mapping(source);
            for (Object pair : mapping != null ? DictView.pairs(mapping) : Values.iterate(source)) {
                List<@Nullable Object> parts = Sequences.unpack(pair, 2);
                put(dict, parts.get(0), parts.get(1));
            }
        }
        dict.putAll(arguments.keywords());
        return dict;
    }
}
