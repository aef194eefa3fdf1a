package dev.varve.jinja.syntax;

import dev.varve.jinja.python.Comparison;
import dev.varve.jinja.python.Numbers;
import dev.varve.jinja.python.Operator;
import dev.varve.jinja.syntax.Expression.Application;
import dev.varve.jinja.syntax.Expression.ArgumentList;
import dev.varve.jinja.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Parses expressions, from the loosest operator down to the tightest. */
final class ExpressionParser {
    private final Tokens tokens;
    private final List<Expression.Call> calls = new ArrayList<>();
    private NameUses names = new NameUses(null);

    ExpressionParser(Tokens tokens) {
        this.tokens = tokens;
    }

    List<Expression.Call> calls() {
        return calls;
    }

    NameUses names() {
        return names;
    }

    void recordNamesIn(NameUses routine) {
        names = routine;
    }

    /** One expression, or several with commas between them, which make a tuple. */
    Expression tupleOrExpression(boolean allowConditional) {
        Expression first = allowConditional ? expression() : or();
        if (!tokens.at(",")) {
            return first;
        }
        List<Expression> elements = new ArrayList<>(List.of(first));
        while (tokens.accept(",") && !tokens.at(Kind.OUTPUT_END) && !tokens.at(Kind.TAG_END) && !tokens.at(")")) {
            elements.add(allowConditional ? expression() : or());
        }
        return new Expression.TupleLiteral(elements);
    }

    Expression expression() {
        tokens.descend();
        Expression value = or();
        while (tokens.accept("if")) {
            Expression condition = or();
            value = new Expression.Conditional(condition, value, tokens.accept("else") ? expression() : null);
        }
        tokens.ascend();
        return value;
    }

    private Expression or() {
        Expression left = and();
        while (tokens.accept("or")) {
            left = new Expression.Or(left, and());
        }
        return left;
    }

    private Expression and() {
        Expression left = not();
        while (tokens.accept("and")) {
            left = new Expression.And(left, not());
        }
        return left;
    }

    private Expression not() {
        if (!tokens.accept("not")) {
            return comparison();
        }
        tokens.descend();
        Expression operand = not();
        tokens.ascend();
        return new Expression.Not(operand);
    }

    private Expression comparison() {
        Expression first = arithmetic(1);
        int line = tokens.line();
        Comparison operator = comparisonOperator();
        if (operator == null) {
            return first;
        }
        List<Comparison> operators = new ArrayList<>();
        List<Expression> operands = new ArrayList<>(List.of(first));
        for (; operator != null; operator = comparisonOperator()) {
            operators.add(operator);
            operands.add(arithmetic(1));
        }
        return new Expression.Compare(operands, operators, line);
    }

    private @Nullable Comparison comparisonOperator() {
        if (tokens.at("not") && tokens.following().is("in")) {
            tokens.next();
            tokens.next();
            return Comparison.NOT_IN;
        }
        Comparison operator = switch (tokens.current().text()) {
            case "==" -> Comparison.EQUAL;
            case "!=" -> Comparison.NOT_EQUAL;
            case "<" -> Comparison.LESS;
            case "<=" -> Comparison.LESS_OR_EQUAL;
            case ">" -> Comparison.GREATER;
            case ">=" -> Comparison.GREATER_OR_EQUAL;
            case "in" -> Comparison.IN;
            default -> null;
        };
        return operator != null && tokens.accept(tokens.current().text()) ? operator : null;
    }

    /** Operators that bind at least this tightly. Unlike Python's, Jinja's {@code **} groups to the left. */
    private Expression arithmetic(int least) {
        Expression left = filtered(unary());
        for (int precedence = precedence(); precedence >= least; precedence = precedence()) {
            Token symbol = tokens.next();
            Expression right = arithmetic(precedence + 1);
            left = symbol.is("~")
                    ? new Expression.Concatenation(left, right, symbol.line())
                    : new Expression.Arithmetic(operator(symbol), left, right, symbol.line());
        }
        return left;
    }

    private int precedence() {
        return switch (tokens.at(Kind.SYMBOL) ? tokens.current().text() : "") {
            case "+", "-" -> 1;
            case "~" -> 2;
            case "*", "/", "//", "%" -> 3;
            case "**" -> 4;
            default -> 0;
        };
    }

    private static Operator operator(Token symbol) {
        for (Operator operator : Operator.values()) {
            if (symbol.is(operator.symbol())) {
                return operator;
            }
        }
        throw new IllegalArgumentException(symbol.text());
    }

    private Expression unary() {
        if (!tokens.at("-") && !tokens.at("+")) {
            return postfix(primary());
        }
        Token sign = tokens.next();
        tokens.descend();
        Expression operand = unary();
        tokens.ascend();
        return new Expression.Sign(sign.is("-"), operand, sign.line());
    }

    private Expression primary() {
        Token token = tokens.current();
        if (tokens.accept("(")) {
            Expression inner = tokens.at(")") ? new Expression.TupleLiteral(List.of()) : tupleOrExpression(true);
            tokens.expect(")");
            return inner;
        }
        if (tokens.accept("[")) {
            List<Expression> elements = new ArrayList<>();
            while (tokens.hasElement(elements.isEmpty(), "]")) {
                elements.add(expression());
            }
            return new Expression.ListLiteral(elements);
        }
        if (tokens.accept("{")) {
            return dict(token.line());
        }
        return switch (token.kind()) {
            case NAME -> name(tokens.next().text());
            case STRING -> string();
            case INTEGER, FLOAT -> number();
            default -> throw tokens.unexpected("an expression");
        };
    }

    private Expression name(String name) {
        return switch (name) {
            case "true", "True" -> new Expression.Literal(true);
            case "false", "False" -> new Expression.Literal(false);
            case "none", "None" -> new Expression.Literal(null);
            default -> {
                names.read(name);
                yield new Expression.Name(name);
            }
        };
    }

    private Expression string() {
        StringBuilder value = new StringBuilder();
        while (tokens.at(Kind.STRING)) {
            value.append(tokens.next().text());
        }
        return new Expression.Literal(value.toString());
    }

    private Expression number() {
        Token token = tokens.next();
        Number value =
                token.kind() == Kind.FLOAT ? Numbers.parseFloat(token.text()) : Numbers.parseInteger(token.text(), 0);
        if (value == null) {
            throw tokens.error(token.line(), token.text() + " is not a valid number", "Remove the leading zero.");
        }
        return new Expression.Literal(value);
    }

    private Expression dict(int line) {
        if (tokens.at("{")) {
            throw tokens.error(
                    line, "Tags cannot be nested", "Inside a tag, write an expression without {{ }} around it.");
        }
        List<Expression> keys = new ArrayList<>();
        List<Expression> values = new ArrayList<>();
        while (tokens.hasElement(keys.isEmpty(), "}")) {
            keys.add(expression());
            tokens.expect(":");
            values.add(expression());
        }
        return new Expression.DictLiteral(keys, values, line);
    }

    private Expression postfix(Expression start) {
        Expression value = start;
        while (true) {
            int line = tokens.line();
            if (tokens.accept(".")) {
                value = tokens.at(Kind.INTEGER)
                        ? new Expression.Item(value, number(), line)
                        : new Expression.Attribute(value, tokens.name(), line);
            } else if (tokens.accept("[")) {
                value = subscript(value, line);
                tokens.expect("]");
            } else if (tokens.at("(")) {
                value = call(value);
            } else {
                return value;
            }
        }
    }

    private Expression subscript(Expression target, int line) {
        if (tokens.at(":")) {
            return slice(target, null, line);
        }
        Expression key = tupleOrExpression(true);
        return tokens.at(":") ? slice(target, key, line) : new Expression.Item(target, key, line);
    }

    private Expression slice(Expression target, @Nullable Expression start, int line) {
        tokens.expect(":");
        Expression stop = tokens.at(":") || tokens.at("]") ? null : expression();
        Expression step = tokens.accept(":") && !tokens.at("]") ? expression() : null;
        return new Expression.Slice(target, start, stop, step, line);
    }

    private Expression call(Expression callee) {
        int line = tokens.line();
        int place = calls.size();
        Expression.Call call = new Expression.Call(callee, arguments(), line);
        calls.add(place, call);
        return call;
    }

    private Expression filtered(Expression start) {
        Expression value = start;
        while (true) {
            if (tokens.accept("|")) {
                value = new Expression.Filter(value, filter());
            } else if (tokens.accept("is")) {
                value = tokens.accept("not") ? new Expression.Not(test(value)) : test(value);
            } else if (tokens.at("(")) {
                value = call(value);
            } else {
                return value;
            }
        }
    }

    Application filter() {
        int line = tokens.line();
        return new Application(dottedName(), tokens.at("(") ? arguments() : ArgumentList.NONE, line);
    }

    private Expression test(Expression operand) {
        int line = tokens.line();
        String name = dottedName();
        ArgumentList arguments = ArgumentList.NONE;
        if (tokens.at("(")) {
            arguments = arguments();
        } else if (atBareTestArgument()) {
            arguments = new ArgumentList(List.of(postfix(primary())), Map.of(), null, null);
        }
        return new Expression.Check(operand, new Application(name, arguments, line));
    }

    private boolean atBareTestArgument() {
        return switch (tokens.current().kind()) {
            case NAME -> !tokens.at("else") && !tokens.at("or") && !tokens.at("and");
            case STRING, INTEGER, FLOAT -> true;
            default -> tokens.at("[") || tokens.at("{");
        };
    }

    private String dottedName() {
        StringBuilder name = new StringBuilder(tokens.name());
        while (tokens.accept(".")) {
            name.append('.').append(tokens.name());
        }
        return name.toString();
    }

    private ArgumentList arguments() {
        tokens.expect("(");
        List<Expression> positional = new ArrayList<>();
        Map<String, Expression> keywords = new LinkedHashMap<>();
        Expression spread = null;
        Expression keywordSpread = null;
        for (boolean first = true; tokens.hasElement(first, ")"); first = false) {
            int line = tokens.line();
            if (keywordSpread != null) {
                throw tokens.error(line, "No argument can follow a ** argument", null);
            } else if (tokens.accept("**")) {
                keywordSpread = expression();
            } else if (spread == null && tokens.accept("*")) {
                spread = expression();
            } else if (tokens.at(Kind.NAME) && tokens.following().is("=")) {
                String keyword = tokens.name();
                tokens.next();
                if (keywords.put(keyword, expression()) != null) {
                    throw tokens.error(line, "The argument '" + keyword + "' is given twice", "Remove one.");
                }
            } else if (spread == null && keywords.isEmpty()) {
                positional.add(expression());
            } else {
                throw tokens.error(
                        line,
                        "A positional argument cannot follow a keyword or * argument",
                        "Name it, or move it forward.");
            }
        }
        return new ArgumentList(positional, keywords, spread, keywordSpread);
    }
}
