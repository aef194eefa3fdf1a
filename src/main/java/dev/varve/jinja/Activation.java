package dev.varve.jinja;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import dev.varve.jinja.builtin.Globals;
import dev.varve.jinja.syntax.Source;
import java.util.ConcurrentModificationException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of a template, a macro or a call block: what its names mean, and how far it has come. */
final class Activation {
    private final Source source;
    private final String name;
    private final Scope scope;
    private final boolean forgiving;
    private final Meter meter = Meter.current();
    private Variables variables;
    private int line;

    /** {@code name} is what the macro stack calls this run. */
    Activation(Source source, String name, Scope scope, boolean forgiving, int line) {
        this.source = source;
        this.name = name;
        this.scope = scope;
        this.forgiving = forgiving;
        this.variables = new Variables(null);
        this.line = line;
    }

    /** A new run that sees the given variables of this one. */
    Activation nested(Variables closure) {
        Activation nested = new Activation(source, name, scope, forgiving, line);
        nested.variables = new Variables(closure);
        return nested;
    }

    Meter meter() {
        return meter;
    }

    Variables variables() {
        return variables;
    }

    void use(Variables block) {
        variables = block;
    }

    /** Notes the line of an operation that is about to run, for the error that it may raise. */
    void at(int sourceLine) {
        line = sourceLine;
    }

    @Nullable
    Object lookup(String variable) {
        Object value = variables.get(variable);
        if (value != Variables.UNSET) {
            return value;
        }
        value = scope.lookup(variable);
        if (Undefined.isMissing(value)) {
            value = Globals.lookup(variable);
        }
        return Undefined.isMissing(value) ? Undefined.name(variable, this, forgiving) : value;
    }

    /** The result of an operation, which if it is undefined is as forgiving as this template. */
    @Nullable
    Object own(@Nullable Object result) {
        return forgiving && result instanceof Undefined undefined ? undefined.asForgiving() : result;
    }

    List<String> visibleNames() {
        List<String> names = variables.names();
        names.addAll(scope.names());
        return names;
    }

    /** The work of a run. */
    interface Work {
        @Nullable
        Object perform();
    }

    /** Does the work within the limits, and gives whatever fails its place in the source. */
    @Nullable
    Object run(Work work) {
        meter.enter();
        try {
            return work.perform();
        } catch (VarveException failure) {
            throw locate(failure);
        } catch (ConcurrentModificationException changed) {
            throw locate(TemplateErrorCode.TEMPLATE_VALUE.error(
                    "A dict or set changed size while it was being looped over", "Loop over a copy: add | list."));
        } catch (StackOverflowError overflow) {
            // Only the outermost run is sure to have stack enough to report it.
            if (!meter.isOutermost()) {
                throw overflow;
            }
            throw locate(Limits.tooDeep());
        } catch (OutOfMemoryError full) {
            // What this run holds must go before there is room to report it.
            variables = new Variables(null);
            throw locate(Limits.tooLarge());
        } finally {
            meter.leave();
        }
    }

    /** A failure that has a position already came from a call made here. Recursion is listed once. */
    VarveException locate(VarveException failure) {
        Diagnostic diagnostic = failure.diagnostic();
        Diagnostic.Frame here = new Diagnostic.Frame(name, source.position(line));
        if (diagnostic.stack().contains(here)) {
            return failure;
        }
        Diagnostic located =
                diagnostic.position() == null ? diagnostic.at(here.position()) : diagnostic.calledFrom(here);
        return located.toException(failure.getCause() == null ? failure : failure.getCause());
    }
}
