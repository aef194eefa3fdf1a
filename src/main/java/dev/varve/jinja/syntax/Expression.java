package dev.varve.jinja.syntax;

import dev.varve.jinja.python.Comparison;
import dev.varve.jinja.python.Operator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An expression. The nodes that can fail know their line. */
public sealed interface Expression {
    @Nullable
    Object accept(Visitor visitor);

    /** Gives a value for each kind of expression. */
    interface Visitor {
        @Nullable
        Object literal(Literal node);

        @Nullable
        Object name(Name node);

        @Nullable
        Object listLiteral(ListLiteral node);

        @Nullable
        Object tupleLiteral(TupleLiteral node);

        @Nullable
        Object dictLiteral(DictLiteral node);

        @Nullable
        Object attribute(Attribute node);

        @Nullable
        Object item(Item node);

        @Nullable
        Object slice(Slice node);

        @Nullable
        Object call(Call node);

        @Nullable
        Object filter(Filter node);

        @Nullable
        Object check(Check node);

        @Nullable
        Object sign(Sign node);

        @Nullable
        Object not(Not node);

        @Nullable
        Object arithmetic(Arithmetic node);

        @Nullable
        Object concatenation(Concatenation node);

        @Nullable
        Object and(And node);

        @Nullable
        Object or(Or node);

        @Nullable
        Object compare(Compare node);

        @Nullable
        Object conditional(Conditional node);
    }

    record Literal(@Nullable Object value) implements Expression {
        @Override
        public @Nullable Object accept(Visitor visitor) {
            return visitor.literal(this);
        }
    }

    record Name(String name) implements Expression {
        @Override
        public @Nullable Object accept(Visitor visitor) {
            return visitor.name(this);
        }
    }

    record ListLiteral(List<Expression> elements) implements Expression {
        @Override
        public @Nullable Object accept(Visitor visitor) {
            return visitor.listLiteral(this);
        }
    }

    record TupleLiteral(List<Expression> elements) implements Expression {
        @Override
        public @Nullable Object accept(Visitor visitor) {
            return visitor.tupleLiteral(this);
        }
    }

    record DictLiteral(List<Expression> keys, List<Expression> values, int line) implements Expression {
        @Override
        public @Nullable Object accept(Visitor visitor) {
            return visitor.dictLiteral(this);
        }
    }

    record Attribute(Expression target, String name, int line) implements Expression {
        @Override
        public @Nullable Object accept(Visitor visitor) {
            return visitor.attribute(this);
        }
    }

    record Item(Expression target, Expression key, int line) implements Expression {
        @Override
        public @Nullable Object accept(Visitor visitor) {
            return visitor.item(this);
        }
    }

    record Slice(
            Expression target,
            @Nullable Expression start,
            @Nullable Expression stop,
            @Nullable Expression step,
            int line)
            implements Expression {
        @Override
        public @Nullable Object accept(Visitor visitor) {
            return visitor.slice(this);
        }
    }

    record Call(Expression callee, ArgumentList arguments, int line) implements Expression {
        @Override
        public @Nullable Object accept(Visitor visitor) {
            return visitor.call(this);
        }
    }

    record Filter(Expression operand, Application filter) implements Expression {
        @Override
        public @Nullable Object accept(Visitor visitor) {
            return visitor.filter(this);
        }
    }

    /** {@code operand is test}. */
    record Check(Expression operand, Application test) implements Expression {
        @Override
        public @Nullable Object accept(Visitor visitor) {
            return visitor.check(this);
        }
    }

    record Sign(boolean negative, Expression operand, int line) implements Expression {
        @Override
        public @Nullable Object accept(Visitor visitor) {
            return visitor.sign(this);
        }
    }

    record Not(Expression operand) implements Expression {
        @Override
        public @Nullable Object accept(Visitor visitor) {
            return visitor.not(this);
        }
    }

    record Arithmetic(Operator operator, Expression left, Expression right, int line) implements Expression {
        @Override
        public @Nullable Object accept(Visitor visitor) {
            return visitor.arithmetic(this);
        }
    }

    record Concatenation(Expression left, Expression right, int line) implements Expression {
        @Override
        public @Nullable Object accept(Visitor visitor) {
            return visitor.concatenation(this);
        }
    }

    record And(Expression left, Expression right) implements Expression {
        @Override
        public @Nullable Object accept(Visitor visitor) {
            return visitor.and(this);
        }
    }

    record Or(Expression left, Expression right) implements Expression {
        @Override
        public @Nullable Object accept(Visitor visitor) {
            return visitor.or(this);
        }
    }

    /** A chain such as {@code a < b <= c}. */
    record Compare(List<Expression> operands, List<Comparison> operators, int line) implements Expression {
        @Override
        public @Nullable Object accept(Visitor visitor) {
            return visitor.compare(this);
        }
    }

    record Conditional(
            Expression condition, Expression then, @Nullable Expression otherwise) implements Expression {
        @Override
        public @Nullable Object accept(Visitor visitor) {
            return visitor.conditional(this);
        }
    }

    /** The arguments of a call as written, with {@code *spread} and {@code **keywordSpread}. */
    record ArgumentList(
            List<Expression> positional,
            Map<String, Expression> keywords,
            @Nullable Expression spread,
            @Nullable Expression keywordSpread) {
        static final ArgumentList NONE = new ArgumentList(List.of(), Map.of(), null, null);
    }

    /** A filter or a test with its arguments, apart from the value that it is applied to. */
    record Application(String name, ArgumentList arguments, int line) {}
}
