package dev.varve.jinja.python.time;

import dev.varve.jinja.python.PythonObject;
import org.jspecify.annotations.Nullable;

/** Gives java.time values the behaviour of Python's datetime module. */
public final class Temporals {
    private Temporals() {}

    public static @Nullable PythonObject view(@Nullable Object value) {
        return null;
    }
}
