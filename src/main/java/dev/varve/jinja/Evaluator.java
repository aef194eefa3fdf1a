package dev.varve.jinja;

import dev.varve.jinja.builtin.Checks;
import dev.varve.jinja.builtin.Filters;
import dev.varve.jinja.python.Dicts;
import dev.varve.jinja.python.Operators;
import dev.varve.jinja.python.Slices;
import dev.varve.jinja.python.Strings;
import dev.varve.jinja.syntax.Expression;
import dev.varve.jinja.syntax.Expression.Application;
import dev.varve.jinja.syntax.Expression.ArgumentList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Evaluates expressions. */
final class Evaluator implements Expression.Visitor {
    private final Activation activation;
    private final Output output;

    Evaluator(Activation activation, Output output) {
        this.activation = activation;
        this.output = output;
    }

    @Nullable
    Object evaluate(@Nullable Expression expression) {
        return expression == null ? null : expression.accept(this);
    }

    boolean holds(Expression condition) {
        return Values.isTrue(condition.accept(this));
    }

    @Override
    public @Nullable Object literal(Expression.Literal literal) {
        return literal.value();
    }

    @Override
    public @Nullable Object name(Expression.Name name) {
        return activation.lookup(name.name());
    }

    @Override
    public Object listLiteral(Expression.ListLiteral list) {
        return evaluateAll(list.elements());
    }

    @Override
    public Object tupleLiteral(Expression.TupleLiteral tuple) {
        return Tuple.copyOf(evaluateAll(tuple.elements()));
    }

    @Override
    public Object dictLiteral(Expression.DictLiteral literal) {
        Map<@Nullable Object, @Nullable Object> dict = new LinkedHashMap<>();
        for (int i = 0; i < literal.keys().size(); i++) {
            Object key = literal.keys().get(i).accept(this);
            Object value = literal.values().get(i).accept(this);
            activation.at(literal.line());
            Dicts.put(dict, key, value);
        }
        return dict;
    }

    @Override
    public @Nullable Object attribute(Expression.Attribute attribute) {
        Object target = attribute.target().accept(this);
        activation.at(attribute.line());
        return activation.own(Values.attribute(target, attribute.name()));
    }

    @Override
    public @Nullable Object item(Expression.Item item) {
        Object target = item.target().accept(this);
        Object key = item.key().accept(this);
        activation.at(item.line());
        return activation.own(Values.item(target, key));
    }

    @Override
    public Object slice(Expression.Slice slice) {
        Object target = slice.target().accept(this);
        Object start = evaluate(slice.start());
        Object stop = evaluate(slice.stop());
        Object step = evaluate(slice.step());
        activation.at(slice.line());
        return target instanceof Undefined undefined && undefined.isForgiving()
                ? undefined
                : Slices.slice(target, start, stop, step);
    }

    @Override
    public @Nullable Object call(Expression.Call call) {
        Object callee = call.callee().accept(this);
        Arguments arguments = arguments(call.arguments(), call.line());
        return bounded(Values.call(callee, arguments));
    }

    @Override
    public @Nullable Object filter(Expression.Filter filter) {
        return apply(filter.filter(), filter.operand().accept(this));
    }

    @Nullable
    Object apply(Application filter, @Nullable Object value) {
        Arguments arguments = arguments(filter.arguments(), filter.line());
        return switch (filter.name()) {
            case "as_text", "as_bool", "as_number", "as_native" -> output.mark(filter.name(), value);
            default -> activation.own(bounded(Filters.apply(filter.name(), value, arguments)));
        };
    }

    /** Escaping and quoting lengthen a text only a little, but without bound when they are repeated. */
    private static @Nullable Object bounded(@Nullable Object result) {
        if (result instanceof String text) {
            Limits.checkText(text.length());
        }
        return result;
    }

    private Object metered(Object result) {
        bounded(result);
        activation.meter().copied(result);
        return result;
    }

    @Override
    public Object check(Expression.Check check) {
        Object value = check.operand().accept(this);
        Application test = check.test();
        return Checks.apply(test.name(), value, arguments(test.arguments(), test.line()));
    }

    @Override
    public Object sign(Expression.Sign sign) {
        Object operand = sign.operand().accept(this);
        activation.at(sign.line());
        return Operators.sign(sign.negative(), operand);
    }

    @Override
    public Object not(Expression.Not not) {
        return !holds(not.operand());
    }

    @Override
    public Object arithmetic(Expression.Arithmetic arithmetic) {
        Object left = arithmetic.left().accept(this);
        Object right = arithmetic.right().accept(this);
        activation.at(arithmetic.line());
        return metered(Operators.apply(arithmetic.operator(), left, right));
    }

    @Override
    public Object concatenation(Expression.Concatenation concatenation) {
        Object left = concatenation.left().accept(this);
        Object right = concatenation.right().accept(this);
        activation.at(concatenation.line());
        return metered(Strings.concatenate(Values.str(left), Values.str(right)));
    }

    @Override
    public @Nullable Object and(Expression.And and) {
        Object left = and.left().accept(this);
        return Values.isTrue(left) ? and.right().accept(this) : left;
    }

    @Override
    public @Nullable Object or(Expression.Or or) {
        Object left = or.left().accept(this);
        return Values.isTrue(left) ? left : or.right().accept(this);
    }

    @Override
    public Object compare(Expression.Compare compare) {
        Object left = compare.operands().get(0).accept(this);
        for (int i = 0; i < compare.operators().size(); i++) {
            Object right = compare.operands().get(i + 1).accept(this);
            activation.at(compare.line());
            if (!compare.operators().get(i).holds(left, right)) {
                return false;
            }
            left = right;
        }
        return true;
    }

    @Override
    public @Nullable Object conditional(Expression.Conditional conditional) {
        Expression chosen = holds(conditional.condition()) ? conditional.then() : conditional.otherwise();
        return chosen == null ? Undefined.because("An inline if was false and has no else") : chosen.accept(this);
    }

    /** Evaluates the arguments, and leaves the activation at the line of their call. */
    Arguments arguments(ArgumentList written, int line) {
        List<@Nullable Object> positional = evaluateAll(written.positional());
        if (written.spread() != null) {
            Object spread = evaluate(written.spread());
            activation.at(line);
            positional.addAll(Values.list(spread));
        }
        Map<String, @Nullable Object> keywords = new LinkedHashMap<>();
        for (Map.Entry<String, Expression> keyword : written.keywords().entrySet()) {
            keywords.put(keyword.getKey(), keyword.getValue().accept(this));
        }
        Object keywordSpread = evaluate(written.keywordSpread());
        activation.at(line);
        if (written.keywordSpread() != null) {
            addSpread(keywordSpread, keywords);
        }
        return new Arguments(positional, keywords);
    }

    private static void addSpread(@Nullable Object spread, Map<String, @Nullable Object> keywords) {
        for (Map.Entry<?, ?> entry : Dicts.require(spread, "A ** argument").entrySet()) {
            if (!(entry.getKey() instanceof String keyword)) {
                throw TemplateErrorCode.TEMPLATE_ARGUMENTS.error("The keys of a ** argument must be strings");
            }
            if (keywords.containsKey(keyword)) {
                throw TemplateErrorCode.TEMPLATE_ARGUMENTS.error("The argument '" + keyword + "' is given twice");
            }
            keywords.put(keyword, entry.getValue());
        }
    }

    private List<@Nullable Object> evaluateAll(List<Expression> expressions) {
        List<@Nullable Object> values = new ArrayList<>(expressions.size());
        for (int i = 0; i < expressions.size(); i++) {
            values.add(expressions.get(i).accept(this));
        }
        return values;
    }
}
