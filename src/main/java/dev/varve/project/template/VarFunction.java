package dev.varve.project.template;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.Suggestions;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Scope;
import dev.varve.jinja.Template;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code var(name, default)} and {@code var.has_var(name)}. */
public final class VarFunction implements Callable, HostObject {
    private final Scope vars;
    private final @Nullable Scope context;
    private final boolean required;

    /**
     * @param vars the variables in force, as they were written
     * @param context the names with which a variable that holds Jinja is rendered; null leaves it as written
     * @param required whether a missing variable without a default is an error; while parsing a node it is None
     */
    public VarFunction(Scope vars, @Nullable Scope context, boolean required) {
        this.vars = vars;
        this.context = context;
        this.required = required;
    }

    /** Lists and dicts are copied, because every thread reads the same variables and templates change them. */
    @Override
    public @Nullable Object call(Arguments arguments) {
        Parameters given = arguments.bind("var", "var_name", "default");
        String name = Values.str(given.get("var_name"));
        Object value = vars.lookup(name);
        if (context != null && value instanceof String text && Template.hasSyntax(text)) {
            return Template.parse("var '" + name + "'", text, 0).render(context);
        }
        if (!Undefined.isMissing(value)) {
            return Values.mutableCopy(value);
        }
        if (required && !given.has("default")) {
            throw Diagnostic.of(TemplateContextErrorCode.VAR_MISSING, "The variable '" + name + "' is not set")
                    .withHint(Suggestions.hint(
                            name,
                            vars.names(),
                            "Set it under vars: in dbt_project.yml or with --vars, or give var() a default."))
                    .toException();
        }
        return given.get("default", null);
    }

    @Override
    public String typeName() {
        return "var";
    }

    @Override
    public Set<String> methods() {
        return Set.of("has_var");
    }

    @Override
    public Object invoke(String method, Arguments arguments) {
        return !Undefined.isMissing(
                vars.lookup(Values.str(arguments.bind(method, "var_name").get("var_name"))));
    }
}
