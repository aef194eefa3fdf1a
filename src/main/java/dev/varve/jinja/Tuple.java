package dev.varve.jinja;

import java.util.AbstractList;
import java.util.Collection;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** Python's tuple. Hosts can read it as any other list. */
public final class Tuple extends AbstractList<@Nullable Object> implements RandomAccess {
    private final @Nullable Object[] elements;
    private final List<String> fieldNames;

    private Tuple(@Nullable Object[] elements, List<String> fieldNames) {
        this.elements = elements;
        this.fieldNames = fieldNames;
    }

    public static Tuple of(@Nullable Object... elements) {
        return new Tuple(elements, List.of());
    }

    public static Tuple copyOf(Collection<?> elements) {
        return new Tuple(elements.toArray(), List.of());
    }

    /** The same tuple, whose elements are also attributes with these names. */
    public Tuple named(String... names) {
        return new Tuple(elements, List.of(names));
    }

    /** The element with that name, or {@link Undefined#MISSING}. */
    public @Nullable Object field(String name) {
        int index = fieldNames.indexOf(name);
        return index < 0 ? Undefined.MISSING : elements[index];
    }

    @Override
    public @Nullable Object get(int index) {
        return elements[index];
    }

    @Override
    public int size() {
        return elements.length;
    }
}
