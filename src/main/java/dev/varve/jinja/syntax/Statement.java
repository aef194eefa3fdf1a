package dev.varve.jinja.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece of a template's body. */
public sealed interface Statement {
    <R> R accept(Visitor<R> visitor);

    /** Acts on each kind of statement. */
    interface Visitor<R> {
        R text(Text node);

        R print(Print node);

        R perform(Do node);

        R conditional(If node);

        R loop(For node);

        R loopControl(LoopControl node);

        R assign(Assign node);

        R capture(Capture node);

        R filterBlock(FilterBlock node);

        R with(With node);

        R callBlock(CallBlock node);

        R definition(Definition node);
    }

    record Text(String text) implements Statement {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.text(this);
        }
    }

    record Print(Expression expression, int line) implements Statement {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.print(this);
        }
    }

    record Do(Expression expression) implements Statement {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.perform(this);
        }
    }

    record If(List<Branch> branches, List<Statement> otherwise) implements Statement {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.conditional(this);
        }
    }

    record For(
            Target target,
            Expression iterable,
            @Nullable Expression condition,
            boolean recursive,
            List<Statement> body,
            List<Statement> otherwise,
            int line)
            implements Statement {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.loop(this);
        }
    }

    /** Ends the loop, or only its current pass. */
    record LoopControl(boolean breaks) implements Statement {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.loopControl(this);
        }
    }

    record Assign(Target target, Expression value, int line) implements Statement {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.assign(this);
        }
    }

    /** A {@code set} block. */
    record Capture(Target target, List<Expression.Application> filters, List<Statement> body, int line)
            implements Statement {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.capture(this);
        }
    }

    record FilterBlock(List<Expression.Application> filters, List<Statement> body) implements Statement {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.filterBlock(this);
        }
    }

    record With(List<Assign> bindings, List<Statement> body) implements Statement {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.with(this);
        }
    }

    record CallBlock(Expression.Call call, Routine caller) implements Statement {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.callBlock(this);
        }
    }

    /** A macro, or one of the blocks that dbt treats as one. */
    record Definition(Routine routine) implements Statement {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.definition(this);
        }
    }

    /** One {@code if} or {@code elif}. */
    record Branch(Expression condition, List<Statement> body) {}
}
