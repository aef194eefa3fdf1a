package dev.varve.jinja.builtin;

import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.jinja.python.Key;
import dev.varve.jinja.python.Strings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The {@code attribute='a.b'} of a filter: reaches into each element, and can fold the case of what it finds. */
final class AttributePath implements Key {
    private final List<Object> steps = new ArrayList<>();
    private final @Nullable Object fallback;
    private final boolean ignoreCase;

    /** A null path gives the element itself, and a null fallback leaves an undefined value as it is. */
    AttributePath(@Nullable Object path, @Nullable Object fallback, boolean ignoreCase) {
        this.fallback = fallback;
        this.ignoreCase = ignoreCase;
        if (path instanceof String dotted) {
            for (String part : Strings.split(dotted, ".", -1)) {
                steps.add(Strings.indexOrName(part));
            }
        } else if (path != null) {
            steps.add(path);
        }
    }

    @Override
    public @Nullable Object of(@Nullable Object element) {
        Object value = element;
        for (Object step : steps) {
            value = Values.item(value, step);
            if (fallback != null && value instanceof Undefined) {
                value = fallback;
            }
        }
        return ignoreCase && value instanceof String text ? text.toLowerCase(Locale.ROOT) : value;
    }
}
