package dev.varve.jinja.builtin;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Undefined;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives its items in turn, without end. */
final class Cycler implements HostObject {
    private final List<?> items;
    private int position;

    Cycler(List<?> items) {
        if (items.isEmpty()) {
            throw TemplateErrorCode.TEMPLATE_ARGUMENTS.error("cycler() needs at least one value");
        }
        this.items = items;
    }

    @Override
    public String typeName() {
        return "Cycler";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return name.equals("current") ? items.get(position) : Undefined.MISSING;
    }

    @Override
    public Set<String> methods() {
        return Set.of("next", "reset");
    }

    @Override
    public @Nullable Object invoke(String method, Arguments arguments) {
        if (method.equals("reset")) {
            position = 0;
            return null;
        }
        Object current = items.get(position);
        position = (position + 1) % items.size();
        return current;
    }
}
