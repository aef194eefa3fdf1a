package dev.varve.jinja.python;

import dev.varve.jinja.HostObject;
import dev.varve.jinja.Limits;
import dev.varve.jinja.Meter;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Iteration, length and membership for values of any type. */
public final class Sequences {
    private Sequences() {}

    /** What a loop over the value yields, or null if it cannot be looped over. */
    public static @Nullable Iterable<?> elements(@Nullable Object value) {
        if (value instanceof HostObject object) {
            return object.elements();
        } else if (value instanceof List<?> list) {
            return new LiveList(list);
        } else if (value instanceof Map<?, ?> dict) {
            return dict.keySet();
        } else if (value instanceof Collection<?> collection) {
            return collection;
        } else if (value instanceof String text) {
            return Strings.characters(text);
        } else if (value instanceof byte[] bytes) {
            return Bytes.elements(bytes);
        }
        return value instanceof Undefined ? List.of() : null;
    }

    public static List<@Nullable Object> drain(Iterator<?> elements) {
        List<@Nullable Object> list = new ArrayList<>();
        while (elements.hasNext()) {
            list.add(elements.next());
            Limits.checkElements(list.size());
        }
        Meter.current().spend(list.size());
        return list;
    }

    /** Python's {@code len}, or -1 if the value has none. */
    public static int lengthOrNegative(@Nullable Object value) {
        if (value instanceof HostObject object) {
            return object.length();
        } else if (value instanceof Collection<?> collection) {
            return collection.size();
        } else if (value instanceof Map<?, ?> dict) {
            return dict.size();
        } else if (value instanceof String text) {
            return Strings.length(text);
        } else if (value instanceof byte[] bytes) {
            return bytes.length;
        }
        return value instanceof Undefined ? 0 : -1;
    }

    public static int length(@Nullable Object value) {
        int length = lengthOrNegative(value);
        if (length < 0) {
            throw TemplateErrorCode.TEMPLATE_TYPE.error(
                    "A value of type " + Values.typeName(value) + " has no length",
                    value instanceof LazyIterator ? "Add | list before it." : null);
        }
        return length;
    }

    static boolean contains(@Nullable Object container, @Nullable Object value) {
        if (container instanceof HostObject object) {
            return object.has(value);
        } else if (container instanceof String text) {
            if (!(value instanceof String part)) {
                throw Errors.needs("'in' with a string", "a string on its left", value);
            }
            return text.contains(part);
        } else if (container instanceof Map<?, ?> dict) {
            return Dicts.contains(dict.keySet(), Dicts.hashable(value));
        } else if (container instanceof Set<?> set) {
            return Dicts.contains(set, Dicts.hashable(value));
        }
        Iterable<?> elements = elements(container);
        if (elements == null) {
            throw Errors.needs("'in'", "a list, a dict or a string on its right", container);
        }
        for (Object element : elements) {
            if (Ordering.equal(element, value)) {
                return true;
            }
        }
        return false;
    }

    public static List<@Nullable Object> unpack(@Nullable Object value, int count) {
        List<@Nullable Object> parts = Values.list(value);
        if (parts.size() != count) {
            throw Errors.value("Expected " + count + " values to unpack, but found " + parts.size());
        }
        return parts;
    }

    /** The elements as a tuple if the original is one, else as a list. */
    static Object like(Object original, List<@Nullable Object> elements) {
        return original instanceof Tuple ? Tuple.copyOf(elements) : elements;
    }

    /** Walks a list by index, so that a loop sees what its body appends; templates use that for want of a while loop. */
    private record LiveList(List<?> list) implements Iterable<@Nullable Object> {
        @Override
        public Iterator<@Nullable Object> iterator() {
            return new Iterator<@Nullable Object>() {
                private int index;

                @Override
                public boolean hasNext() {
                    return index < list.size();
                }

                @Override
                public @Nullable Object next() {
                    return list.get(index++);
                }
            };
        }
    }
}
