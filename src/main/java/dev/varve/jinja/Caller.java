package dev.varve.jinja;

import dev.varve.jinja.syntax.Routine;
import org.jspecify.annotations.Nullable;

/** The body of a {@code call} block, which sees the variables around that block. */
final class Caller extends RoutineValue {
    private final Routine routine;
    private final Activation origin;
    private final Variables closure;

    Caller(Routine routine, Activation origin, Variables closure) {
        this.routine = routine;
        this.origin = origin;
        this.closure = closure;
    }

    @Override
    Routine routine() {
        return routine;
    }

    /** As in dbt, a {@code return} in the block ends the macro that called it. */
    @Override
    public @Nullable Object call(Arguments arguments) {
        Object result = run(origin.nested(closure), arguments);
        if (result instanceof Interpreter.Returned returned) {
            throw new MacroReturn(returned.value());
        }
        return result;
    }
}
