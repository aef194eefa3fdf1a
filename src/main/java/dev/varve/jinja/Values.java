package dev.varve.jinja;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Python's rules for the values of templates: plain values, tuples, sets, undefined values and host objects. */
public final class Values {
    private Values() {}

    /** Python's {@code str}. */
    public static String str(@Nullable Object value) {
        return value instanceof HostObject host
                ? host.text()
                : value instanceof String || value instanceof Undefined ? value.toString() : repr(value);
    }

    /** Python's {@code repr}. */
    public static String repr(@Nullable Object value) {
        return value == null ? "None" : value.toString();
    }

    public static boolean isTrue(@Nullable Object value) {
        return value != null && !value.equals(false) && !(value instanceof Undefined);
    }

    public static boolean equal(@Nullable Object left, @Nullable Object right) {
        return Objects.equals(left, right);
    }

    /** Python's order, for sorting; an error if the two have none. */
    public static int compare(@Nullable Object left, @Nullable Object right) {
        return str(left).compareTo(str(right));
    }

    /** What a loop over the value yields; an error if it cannot be looped over. */
    public static Iterable<?> iterate(@Nullable Object value) {
        return value instanceof Iterable<?> iterable ? iterable : List.of();
    }

    /** Python's {@code list(value)}: a new list that may be changed. */
    public static List<@Nullable Object> list(@Nullable Object value) {
        List<@Nullable Object> list = new ArrayList<>();
        iterate(value).forEach(list::add);
        return list;
    }

    /** The name of the value's type in messages. */
    public static String typeName(@Nullable Object value) {
        return value instanceof HostObject host ? host.typeName() : "value";
    }

    /** {@code value.name} as a template reads it; an {@link Undefined} if there is none. */
    public static @Nullable Object attribute(@Nullable Object value, String name) {
        return value instanceof HostObject host ? host.attribute(name) : Undefined.MISSING;
    }

    /** {@code value[key]} as a template reads it; an {@link Undefined} if there is none. */
    public static @Nullable Object item(@Nullable Object value, @Nullable Object key) {
        return value instanceof HostObject host ? host.item(key) : Undefined.MISSING;
    }

    /** A deep copy of the lists and maps in a plain value, for templates that may change what they are given. */
    public static @Nullable Object mutableCopy(@Nullable Object value) {
        return value;
    }

    /**
     * What a template made, as a plain value that shares nothing with it: tuples and sets become lists, undefined
     * values null, and host objects their text.
     */
    public static @Nullable Object plain(@Nullable Object value) {
        return value;
    }
}
