package dev.varve.jinja.python;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import org.jspecify.annotations.Nullable;

/** The errors that many operations share. */
public final class Errors {
    private Errors() {}

    public static VarveException type(String message) {
        return TemplateErrorCode.TEMPLATE_TYPE.error(message);
    }

    public static VarveException value(String message) {
        return TemplateErrorCode.TEMPLATE_VALUE.error(message);
    }

    /** "… needs …, not …"; for an undefined value, what is undefined. */
    public static VarveException needs(String subject, String expected, @Nullable Object given) {
        return given instanceof Undefined undefined
                ? undefined.error()
                : type(subject + " needs " + expected + ", not " + Values.typeName(given));
    }

    public static VarveException unsupported(String feature, @Nullable String hint) {
        return Diagnostic.of(StandardErrorCode.NOT_SUPPORTED, feature + " is not supported")
                .withHint(hint)
                .toException();
    }

    static VarveException operands(String symbol, @Nullable Object left, @Nullable Object right) {
        if (left instanceof Undefined undefined) {
            return undefined.error();
        }
        if (right instanceof Undefined undefined) {
            return undefined.error();
        }
        boolean joinsText = symbol.equals("+") && (left instanceof String || right instanceof String);
        return TemplateErrorCode.TEMPLATE_TYPE.error(
                "'" + symbol + "' does not apply to " + Values.typeName(left) + " and " + Values.typeName(right),
                joinsText ? "Use ~ to join any two values as text." : null);
    }

    public static VarveException divisionByZero() {
        return value("Division by zero");
    }
}
