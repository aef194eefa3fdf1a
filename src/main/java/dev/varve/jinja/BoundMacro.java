package dev.varve.jinja;

import dev.varve.jinja.syntax.Routine;
import org.jspecify.annotations.Nullable;

/** A macro together with the scope that gives it its global names. */
final class BoundMacro extends RoutineValue {
    private final MacroDefinition definition;
    private final Scope scope;

    BoundMacro(MacroDefinition definition, Scope scope) {
        this.definition = definition;
        this.scope = scope;
    }

    @Override
    Routine routine() {
        return definition.routine();
    }

    @Override
    public @Nullable Object call(Arguments arguments) {
        Activation activation = new Activation(
                definition.tree().source(),
                definition.name(),
                scope,
                false,
                routine().line());
        try {
            Object result = run(activation, arguments);
            return result instanceof Interpreter.Returned returned ? returned.value() : result;
        } catch (MacroReturn returned) {
            return returned.value();
        }
    }
}
