package dev.varve.project.template;

import dev.varve.jinja.HostObject;
import dev.varve.jinja.Scope;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The outermost scope of a render, which templates also hold as the dict {@code context}. What they or the host put
 * into it hides the names beneath; {@code builtins} is not its concern.
 */
public final class TemplateContext implements Scope, HostObject {
    private final Scope beneath;
    private final Map<String, @Nullable Object> written = new LinkedHashMap<>();

    public TemplateContext(Scope beneath) {
        this.beneath = beneath;
    }

    public void set(String name, @Nullable Object value) {
        written.put(name, value);
    }

    @Override
    public @Nullable Object lookup(String name) {
        return written.containsKey(name) ? written.get(name) : name.equals("context") ? this : beneath.lookup(name);
    }

    @Override
    public String typeName() {
        return "dict";
    }
}
