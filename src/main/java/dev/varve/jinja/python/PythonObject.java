package dev.varve.jinja.python;

import dev.varve.jinja.HostObject;
import dev.varve.jinja.python.time.Temporals;
import org.jspecify.annotations.Nullable;

/** A value of Python's standard library that, unlike the host's objects, can take part in arithmetic and ordering. */
public interface PythonObject extends HostObject {
    /** The object that answers for a value: the value itself, a view of a date or time, or null for any other. */
    static @Nullable HostObject of(@Nullable Object value) {
        return value instanceof HostObject object ? object : Temporals.view(value);
    }

    /** {@code this op other}, or {@code other op this} if reflected; null if the operator does not apply. */
    default @Nullable Object operate(Operator operator, @Nullable Object other, boolean reflected) {
        return null;
    }

    /** As {@link Comparable#compareTo}, or null if the two have no order. */
    default @Nullable Integer order(@Nullable Object other) {
        return null;
    }

    /** Python's {@code format(this, specification)}, or null if the object takes no specification. */
    default @Nullable String format(String specification) {
        return null;
    }
}
