package dev.varve.jinja.python;

import org.jspecify.annotations.Nullable;

/** Python's comparison operators. */
public enum Comparison {
    EQUAL,
    NOT_EQUAL,
    LESS,
    LESS_OR_EQUAL,
    GREATER,
    GREATER_OR_EQUAL,
    IN,
    NOT_IN;

    public boolean holds(@Nullable Object left, @Nullable Object right) {
        return switch (this) {
            case EQUAL -> Ordering.equal(left, right);
            case NOT_EQUAL -> !Ordering.equal(left, right);
            case LESS -> Ordering.precedes(left, right, false);
            case LESS_OR_EQUAL -> Ordering.precedes(left, right, true);
            case GREATER -> Ordering.precedes(right, left, false);
            case GREATER_OR_EQUAL -> Ordering.precedes(right, left, true);
            case IN -> Sequences.contains(right, left);
            case NOT_IN -> !Sequences.contains(right, left);
        };
    }
}
