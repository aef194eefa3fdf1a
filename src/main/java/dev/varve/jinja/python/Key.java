package dev.varve.jinja.python;

import org.jspecify.annotations.Nullable;

/** What stands for an element when elements are sorted, grouped or mapped. */
@FunctionalInterface
public interface Key {
    @Nullable
    Object of(@Nullable Object element);
}
