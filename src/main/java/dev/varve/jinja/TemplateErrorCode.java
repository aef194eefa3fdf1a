package dev.varve.jinja;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.ErrorCode;
import dev.varve.diagnostic.VarveException;
import org.jspecify.annotations.Nullable;

/** The ways in which a template can fail. */
public enum TemplateErrorCode implements ErrorCode {
    /** A template cannot be parsed. */
    TEMPLATE_SYNTAX,
    /** A name, attribute or item that does not exist was used for more than printing or testing. */
    TEMPLATE_UNDEFINED,
    /** An operation does not apply to a value of that type. */
    TEMPLATE_TYPE,
    /** The type is right but the value is not, as in a division by zero or a date that does not exist. */
    TEMPLATE_VALUE,
    /** The arguments of a call do not fit the parameters. */
    TEMPLATE_ARGUMENTS,
    /** The template recursed too deeply or built something too large. */
    TEMPLATE_LIMIT;

    @Override
    public Category category() {
        return Category.TEMPLATE;
    }

    /** An exception without a position, which the interpreter adds. */
    public VarveException error(String message) {
        return error(message, null);
    }

    public VarveException error(String message, @Nullable String hint) {
        return Diagnostic.of(this, message).withHint(hint).toException();
    }
}
