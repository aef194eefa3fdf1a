package dev.varve.jinja;

import dev.varve.jinja.syntax.Expression;
import org.jspecify.annotations.Nullable;

/** Collects what a template prints. */
class Output {
    private final StringBuilder text = new StringBuilder();

    void write(String piece) {
        Limits.checkText((double) text.length() + piece.length());
        text.append(piece);
    }

    /** Prints the value of an expression. */
    void print(Expression expression, @Nullable Object value) {
        write(Values.str(value));
    }

    /** What {@code as_bool} and its kin make of a value; when the result is text, nothing. */
    @Nullable
    Object mark(String filter, @Nullable Object value) {
        return value;
    }

    final String text() {
        return text.toString();
    }
}
