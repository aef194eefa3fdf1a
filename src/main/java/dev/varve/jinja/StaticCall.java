package dev.varve.jinja;

import dev.varve.jinja.syntax.Expression;
import dev.varve.jinja.syntax.Tree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A call that is written in a template as {@code name(…)} or {@code receiver.name(…)}, found without rendering.
 *
 * @param arguments the literal ones; any other stands as {@link Undefined#MISSING}
 */
public record StaticCall(@Nullable String receiver, String name, Arguments arguments) {
    static List<StaticCall> allIn(Tree tree) {
        List<StaticCall> calls = new ArrayList<>();
        for (Expression.Call call : tree.calls()) {

            if (call.callee() instanceof Expression.Name function) {
                calls.add(new StaticCall(null, function.name(), literals(call.arguments())));
            } else if (call.callee() instanceof Expression.Attribute method
                    && method.target() instanceof Expression.Name receiver) {
                calls.add(new StaticCall(receiver.name(), method.name(), literals(call.arguments())));
            }
        }
        return calls;
    }

    private static Arguments literals(Expression.ArgumentList arguments) {
        Map<String, @Nullable Object> keywords = new LinkedHashMap<>();
        for (Map.Entry<String, Expression> keyword : arguments.keywords().entrySet()) {
            keywords.put(keyword.getKey(), literal(keyword.getValue()));
        }
        return new Arguments(literals(arguments.positional()), keywords);
    }

    private static List<@Nullable Object> literals(List<Expression> expressions) {
        List<@Nullable Object> values = new ArrayList<>();
        for (Expression expression : expressions) {
            values.add(literal(expression));
        }
        return values;
    }

    static @Nullable Object literal(Expression expression) {
        if (expression instanceof Expression.ListLiteral list) {
            return literals(list.elements());
        }
        return expression instanceof Expression.Literal literal ? literal.value() : Undefined.MISSING;
    }
}
