package dev.varve.jinja;

import dev.varve.jinja.python.Members;
import dev.varve.jinja.python.Numbers;
import dev.varve.jinja.python.Ordering;
import dev.varve.jinja.python.PythonObject;
import dev.varve.jinja.python.Repr;
import dev.varve.jinja.python.Sequences;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Python's rules for the values of templates: plain values, tuples, sets, undefined values and host objects. */
public final class Values {
    private Values() {}

    /** Python's {@code str}. */
    public static String str(@Nullable Object value) {
        return value instanceof String text ? text : Repr.str(value);
    }

    /** Python's {@code repr}. */
    public static String repr(@Nullable Object value) {
        return Repr.of(value);
    }

    public static boolean isTrue(@Nullable Object value) {
        if (value instanceof Boolean flag) {
            return flag;
        } else if (value == null || value instanceof Undefined) {
            return false;
        } else if (value instanceof String text) {
            return !text.isEmpty();
        } else if (value instanceof Number number) {
            return !Numbers.isZero(number);
        }
        HostObject object = PythonObject.of(value);
        return object != null ? object.isTrue() : Sequences.lengthOrNegative(value) != 0;
    }

    public static boolean equal(@Nullable Object left, @Nullable Object right) {
        return Ordering.equal(left, right);
    }

    /** Python's order, for sorting; an error if the two have none. */
    public static int compare(@Nullable Object left, @Nullable Object right) {
        return Ordering.compare(left, right);
    }

    /** What a loop over the value yields; an error if it cannot be looped over. */
    public static Iterable<?> iterate(@Nullable Object value) {
        Iterable<?> elements = Sequences.elements(value);
        if (elements == null) {
            throw TemplateErrorCode.TEMPLATE_TYPE.error(
                    "A value of type " + typeName(value) + " cannot be looped over");
        }
        return elements;
    }

    /** Python's {@code list(value)}: a new list that may be changed. */
    public static List<@Nullable Object> list(@Nullable Object value) {
        return Sequences.drain(iterate(value).iterator());
    }

    /** The name of the value's type in messages. */
    public static String typeName(@Nullable Object value) {
        return Repr.typeName(value);
    }

    /** {@code value.name} as a template reads it; an {@link Undefined} if there is none. */
    public static @Nullable Object attribute(@Nullable Object value, String name) {
        if (value instanceof Undefined undefined) {
            return undefined.propagate();
        }
        Object found = Members.attribute(value, name);
        if (Undefined.isMissing(found)) {
            found = Members.item(value, name);
        }
        return Undefined.isMissing(found) ? Undefined.member(value, name) : found;
    }

    /** {@code value[key]} as a template reads it; an {@link Undefined} if there is none. */
    public static @Nullable Object item(@Nullable Object value, @Nullable Object key) {
        if (value instanceof Undefined undefined) {
            return undefined.propagate();
        }
        Object found = Members.item(value, key);
        if (Undefined.isMissing(found) && key instanceof String name) {
            found = Members.attribute(value, name);
        }
        return Undefined.isMissing(found) ? Undefined.member(value, key) : found;
    }

    /** {@code callee(arguments)}; an error if the value cannot be called. */
    public static @Nullable Object call(@Nullable Object callee, Arguments arguments) {
        if (callee instanceof Callable callable) {
            return callable.call(arguments);
        }
        if (callee instanceof Undefined undefined) {
            return undefined.propagate();
        }
        throw TemplateErrorCode.TEMPLATE_TYPE.error("A value of type " + typeName(callee) + " cannot be called");
    }

    /** A deep copy of the lists and maps in a plain value, for templates that may change what they are given. */
    public static @Nullable Object mutableCopy(@Nullable Object value) {
        if (value instanceof HostObject || value instanceof Tuple) {
            return value;
        } else if (value instanceof Map<?, ?> map) {
            Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                copy.put(entry.getKey(), mutableCopy(entry.getValue()));
            }
            return copy;
        } else if (value instanceof List<?> list) {
            List<@Nullable Object> copy = new ArrayList<>(list.size());
            for (Object element : list) {
                copy.add(mutableCopy(element));
            }
            return copy;
        }
        return value;
    }

    /**
     * What a template made, as a plain value that shares nothing with it: tuples and sets become lists, undefined
     * values null, and host objects what {@link HostObject#plain} says.
     */
    public static @Nullable Object plain(@Nullable Object value) {
        return plain(value, 0);
    }

    private static @Nullable Object plain(@Nullable Object value, int depth) {
        if (depth > Limits.MAX_CALL_DEPTH) {
            throw Limits.tooDeep();
        } else if (value instanceof Map<?, ?> map) {
            Map<@Nullable Object, @Nullable Object> copy = new LinkedHashMap<>();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                copy.put(entry.getKey(), plain(entry.getValue(), depth + 1));
            }
            return copy;
        } else if (value instanceof Collection<?> collection) {
            List<@Nullable Object> copy = new ArrayList<>(collection.size());
            for (Object element : collection) {
                copy.add(plain(element, depth + 1));
            }
            return copy;
        } else if (value instanceof HostObject object) {
            return object.plain();
        }
        return value instanceof Undefined ? null : value instanceof Callable ? repr(value) : value;
    }
}
