package dev.varve.jinja;

import org.jspecify.annotations.Nullable;

/** A value that templates can call. A {@link VarveException} that it throws gains the position and the macro stack. */
@FunctionalInterface
public interface Callable {
    @Nullable
    Object call(Arguments arguments);
}
