package dev.varve.jinja.builtin;

import dev.varve.jinja.HostObject;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The one kind of object whose attributes a template can set, and so carry a value out of a loop. */
public final class Namespace implements HostObject {
    private final Map<@Nullable Object, @Nullable Object> attributes;

    Namespace(Map<@Nullable Object, @Nullable Object> attributes) {
        this.attributes = attributes;
    }

    public void set(String name, @Nullable Object value) {
        attributes.put(name, value);
    }

    @Override
    public String typeName() {
        return "Namespace";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return attributes.getOrDefault(name, Undefined.MISSING);
    }

    @Override
    public String repr() {
        return "<Namespace " + Values.repr(attributes) + ">";
    }
}
