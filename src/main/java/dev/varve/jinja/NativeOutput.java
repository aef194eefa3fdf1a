package dev.varve.jinja;

import dev.varve.diagnostic.VarveException;
import dev.varve.jinja.syntax.Constants;
import dev.varve.jinja.syntax.Expression;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** The output of a YAML value: if one thing is printed it keeps its type, or takes the one that a filter asks for. */
final class NativeOutput extends Output {
    /** Marked values stay strings for every other purpose, so they are told apart by identity. */
    private final IdentityHashMap<Object, String> marks = new IdentityHashMap<>();

    private int pieces;
    private @Nullable Object last;

    @Override
    void write(String piece) {
        super.write(piece);
        pieces++;
        last = piece;
    }

    @Override
    void print(Expression expression, @Nullable Object value) {
        super.print(expression, value);
        if (marks.containsKey(value) || !Constants.isConstant(expression)) {
            last = value;
        }
    }

    @Override
    Object mark(String filter, @Nullable Object value) {
        String distinct = new String(Values.str(value).toCharArray());
        marks.put(distinct, filter);
        return distinct;
    }

    @Nullable
    Object value() {
        if (pieces != 1) {
            return text();
        }
        String filter = marks.get(last);
        if (filter == null || filter.equals("as_text")) {
            return last;
        }
        Object value = PythonLiteral.parseOrKeep(text());
        if (filter.equals("as_bool") && !(value instanceof Boolean)) {
            throw cannotConvert("a boolean", "as_bool accepts only True and False, with a capital letter.");
        }
        if (filter.equals("as_number") && !(value instanceof Number)) {
            throw cannotConvert("a number", "as_number accepts digits, with a sign or a decimal point.");
        }
        return value;
    }

    private VarveException cannotConvert(String type, String hint) {
        return TemplateErrorCode.TEMPLATE_VALUE.error(Values.repr(text()) + " is not " + type, hint);
    }
}
