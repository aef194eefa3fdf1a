package dev.varve.project.template;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Scope;
import org.jspecify.annotations.Nullable;

/** {@code var(name, default)} and {@code var.has_var(name)}. */
public final class VarFunction implements Callable, HostObject {
    private final Scope vars;
    private final Scope context;
    private final boolean required;

    /**
     * @param vars the variables in force, as they were written
     * @param context the names with which a variable that holds Jinja is rendered
     * @param required whether a missing variable without a default is an error; while parsing a node it is None
     */
    public VarFunction(Scope vars, Scope context, boolean required) {
        this.vars = vars;
        this.context = context;
        this.required = required;
    }

    @Override
    public @Nullable Object call(Arguments arguments) {
        return required ? vars : context;
    }

    @Override
    public String typeName() {
        return "var";
    }
}
