package dev.varve.jinja;

import dev.varve.jinja.builtin.Namespace;
import dev.varve.jinja.python.LazyIterator;
import dev.varve.jinja.python.Sequences;
import dev.varve.jinja.syntax.Expression;
import dev.varve.jinja.syntax.Expression.Application;
import dev.varve.jinja.syntax.Routine;
import dev.varve.jinja.syntax.Statement;
import dev.varve.jinja.syntax.Target;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the statements of one routine. */
final class Interpreter implements Statement.Visitor<Interpreter.Flow>, Activation.Work {
    /** How a statement ended. */
    enum Flow {
        NEXT,
        BREAK,
        CONTINUE,
        RETURN
    }

    private final Activation activation;
    private final Routine routine;
    private final Evaluator evaluator;
    private Output output;
    private @Nullable Object returned;

    Interpreter(Activation activation, Routine routine, Output output) {
        this.activation = activation;
        this.routine = routine;
        this.evaluator = new Evaluator(activation, output);
        this.output = output;
    }

    /** Runs the routine, whose given arguments are set already. Gives its text, or a {@link Returned}. */
    @Override
    public Object perform() {
        fillInDefaults();
        for (String name : routine.shadowed()) {
            activation
                    .variables()
                    .set(name, activation.own(Undefined.because("'" + name + "' is used before it is set")));
        }
        return run(routine.body()) == Flow.RETURN ? new Returned(returned) : output.text();
    }

    /** The value of a {@code return(…)} that was a statement of its own, and so needed no exception. */
    record Returned(@Nullable Object value) {}

    private void fillInDefaults() {
        int firstDefault = routine.parameters().size() - routine.defaults().size();
        for (int i = firstDefault; i < routine.parameters().size(); i++) {
            String parameter = routine.parameters().get(i);
            if (activation.variables().get(parameter) instanceof Undefined undefined
                    && undefined.isOmittedArgumentOf(activation)) {
                activation
                        .variables()
                        .set(parameter, evaluator.evaluate(routine.defaults().get(i - firstDefault)));
            }
        }
    }

    private Flow run(List<Statement> statements) {
        for (int i = 0; i < statements.size(); i++) {
            Flow flow = statements.get(i).accept(this);
            if (flow != Flow.NEXT) {
                return flow;
            }
        }
        return Flow.NEXT;
    }

    private Flow run(List<Statement> statements, Variables block, Output target) {
        Variables outerVariables = activation.variables();
        Output outerOutput = output;
        activation.use(block);
        output = target;
        Flow flow = run(statements);
        activation.use(outerVariables);
        output = outerOutput;
        return flow;
    }

    private Variables newBlock() {
        return new Variables(activation.variables());
    }

    @Override
    public Flow text(Statement.Text text) {
        output.write(text.text());
        return Flow.NEXT;
    }

    @Override
    public Flow print(Statement.Print print) {
        if (returns(print.expression())) {
            return Flow.RETURN;
        }
        Object value = evaluator.evaluate(print.expression());
        activation.at(print.line());
        output.print(print.expression(), value);
        return Flow.NEXT;
    }

    @Override
    public Flow perform(Statement.Do statement) {
        if (returns(statement.expression())) {
            return Flow.RETURN;
        }
        evaluator.evaluate(statement.expression());
        return Flow.NEXT;
    }

    private boolean returns(Expression expression) {
        if (expression instanceof Expression.Call call
                && call.callee() instanceof Expression.Name callee
                && callee.name().equals("return")
                && MacroReturn.FUNCTION.equals(activation.lookup("return"))) {
            returned = MacroReturn.valueOf(evaluator.arguments(call.arguments(), call.line()));
            return true;
        }
        return false;
    }

    @Override
    public Flow conditional(Statement.If statement) {
        for (Statement.Branch branch : statement.branches()) {
            if (evaluator.holds(branch.condition())) {
                return run(branch.body());
            }
        }
        return run(statement.otherwise());
    }

    @Override
    public Flow loop(Statement.For loop) {
        return loop(loop, evaluator.evaluate(loop.iterable()), activation.variables(), 0, output);
    }

    private Flow loop(Statement.For loop, @Nullable Object iterable, Variables outside, int depth, Output target) {
        activation.at(loop.line());
        Iterator<?> elements = Values.iterate(iterable).iterator();
        LoopState state = new LoopState(
                loop.condition() == null
                        ? elements
                        : LazyIterator.filter(elements, element -> admits(loop, element, outside)),
                depth,
                loop.recursive() ? children -> recurse(loop, children, outside, depth + 1) : null);
        // Jinja runs the else block unless some pass reached the end of the body.
        boolean completedOnce = false;
        Flow flow = Flow.NEXT;
        while (flow != Flow.BREAK && state.advance()) {
            activation.meter().pass();
            Variables pass = new Variables(outside);
            pass.set("loop", state);
            assign(loop.target(), state.current(), pass);
            flow = run(loop.body(), pass, target);
            if (flow == Flow.RETURN) {
                return flow;
            }
            completedOnce |= flow == Flow.NEXT;
            activation.at(loop.line());
        }
        return completedOnce ? Flow.NEXT : run(loop.otherwise(), new Variables(outside), target);
    }

    private boolean admits(Statement.For loop, @Nullable Object element, Variables outside) {
        activation.meter().pass();
        Variables current = activation.variables();
        activation.use(new Variables(outside));
        assign(loop.target(), element, activation.variables());
        boolean admitted = Values.isTrue(evaluator.evaluate(loop.condition()));
        activation.use(current);
        return admitted;
    }

    private String recurse(Statement.For loop, @Nullable Object children, Variables outside, int depth) {
        if (depth > Limits.MAX_CALL_DEPTH) {
            throw Limits.tooDeep();
        }
        Output inner = new Output();
        if (loop(loop, children, outside, depth, inner) == Flow.RETURN) {
            throw new MacroReturn(returned);
        }
        return inner.text();
    }

    @Override
    public Flow loopControl(Statement.LoopControl control) {
        return control.breaks() ? Flow.BREAK : Flow.CONTINUE;
    }

    @Override
    public Flow assign(Statement.Assign assignment) {
        assign(assignment, activation.variables());
        return Flow.NEXT;
    }

    private void assign(Statement.Assign assignment, Variables block) {
        Object value = evaluator.evaluate(assignment.value());
        activation.at(assignment.line());
        assign(assignment.target(), value, block);
    }

    private void assign(Target target, @Nullable Object value, Variables block) {
        if (target instanceof Target.Variable variable) {
            block.set(variable.name(), value);
        } else if (target instanceof Target.Unpacking unpacking) {
            List<@Nullable Object> parts =
                    Sequences.unpack(value, unpacking.parts().size());
            for (int i = 0; i < parts.size(); i++) {
                assign(unpacking.parts().get(i), parts.get(i), block);
            }
        } else if (target instanceof Target.NamespaceMember member) {
            if (!(activation.lookup(member.namespace()) instanceof Namespace namespace)) {
                throw TemplateErrorCode.TEMPLATE_TYPE.error(
                        "Only an attribute of a namespace can be set, and '" + member.namespace() + "' is not one",
                        "Create it with namespace(), or change a dict with {% do d.update(…) %}.");
            }
            namespace.set(member.member(), value);
        }
    }

    @Override
    public Flow capture(Statement.Capture capture) {
        Output captured = new Output();
        Flow flow = run(capture.body(), newBlock(), captured);
        if (flow == Flow.NEXT) {
            Object value = filtered(captured.text(), capture.filters());
            activation.at(capture.line());
            assign(capture.target(), value, activation.variables());
        }
        return flow;
    }

    @Override
    public Flow filterBlock(Statement.FilterBlock block) {
        Output captured = new Output();
        Flow flow = run(block.body(), newBlock(), captured);
        if (flow == Flow.NEXT) {
            output.write(Values.str(filtered(captured.text(), block.filters())));
        }
        return flow;
    }

    private @Nullable Object filtered(String text, List<Application> filters) {
        Object value = text;
        for (Application filter : filters) {
            value = evaluator.apply(filter, value);
        }
        return value;
    }

    @Override
    public Flow with(Statement.With with) {
        Variables block = newBlock();
        for (Statement.Assign binding : with.bindings()) {
            assign(binding, block);
        }
        return run(with.body(), block, output);
    }

    @Override
    public Flow callBlock(Statement.CallBlock block) {
        Expression.Call call = block.call();
        Object callee = evaluator.evaluate(call.callee());
        Arguments arguments = evaluator.arguments(call.arguments(), call.line());
        Caller caller = new Caller(block.caller(), activation, activation.variables());
        output.write(Values.str(Values.call(callee, arguments.with("caller", caller))));
        return Flow.NEXT;
    }

    /** In dbt a macro is reached only through the context, so one that is defined in passing has no effect. */
    @Override
    public Flow definition(Statement.Definition definition) {
        return Flow.NEXT;
    }
}
