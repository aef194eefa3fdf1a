package dev.varve.jinja;

import dev.varve.diagnostic.VarveException;
import dev.varve.jinja.python.Numbers;
import dev.varve.jinja.python.Strings;
import dev.varve.jinja.syntax.Expression;
import dev.varve.jinja.syntax.Parser;
import dev.varve.jinja.syntax.Source;
import dev.varve.jinja.syntax.Statement;
import dev.varve.jinja.syntax.Tree;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads text as a Python literal, for {@code as_native} and its kin. Jinja's literals are nearly Python's. */
final class PythonLiteral {
    private PythonLiteral() {}

    /** The value that the text spells, or the text itself if it spells none. */
    static @Nullable Object parseOrKeep(String text) {
        String literal = Strings.strip(text);
        Object number = number(literal);
        if (number != null) {
            return number;
        }
        try {
            Tree tree = Parser.parse(new Source("", "{{ " + literal + " }}", 0));
            List<Statement> body = tree.root().body();
            if (body.size() == 1
                    && body.get(0) instanceof Statement.Print print
                    && isLiteral(print.expression())
                    && !hasJinjaConstant(literal)) {
                Activation activation = new Activation(tree.source(), "", Scope.of(Map.of()), false, 1);
                return new Evaluator(activation, new Output()).evaluate(print.expression());
            }
            return text;
        } catch (VarveException notALiteral) {
            return text;
        }
    }

    private static @Nullable Object number(String literal) {
        Number integer = Numbers.parseInteger(literal, 0);
        boolean fraction = literal.contains(".") || literal.contains("e") || literal.contains("E");
        return integer == null && fraction ? Numbers.parseFloat(literal) : integer;
    }

    /** Jinja also knows {@code true}, {@code false} and {@code none}, which Python does not. */
    private static boolean hasJinjaConstant(String literal) {
        String outsideStrings = literal.replaceAll("'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"", "");
        return outsideStrings.contains("true") || outsideStrings.contains("false") || outsideStrings.contains("none");
    }

    private static boolean isLiteral(Expression expression) {
        if (expression instanceof Expression.ListLiteral list) {
            return areLiterals(list.elements());
        } else if (expression instanceof Expression.TupleLiteral tuple) {
            return areLiterals(tuple.elements());
        } else if (expression instanceof Expression.DictLiteral dict) {
            return areLiterals(dict.keys()) && areLiterals(dict.values());
        }
        return (expression instanceof Expression.Sign sign ? sign.operand() : expression) instanceof Expression.Literal;
    }

    private static boolean areLiterals(List<Expression> expressions) {
        return expressions.stream().allMatch(PythonLiteral::isLiteral);
    }
}
