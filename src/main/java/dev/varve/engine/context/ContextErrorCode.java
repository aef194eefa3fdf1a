package dev.varve.engine.context;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.ErrorCode;
import dev.varve.diagnostic.VarveException;
import org.jspecify.annotations.Nullable;

/** The ways in which a template can misuse its context, or stop on purpose. */
public enum ContextErrorCode implements ErrorCode {
    /** The template raised the error itself, through {@code exceptions}. */
    RAISED_BY_TEMPLATE,
    /** A template calls or dispatches to a macro that does not exist. */
    MACRO_NOT_FOUND,
    /** A {@code ref()}, {@code source()} or {@code metric()} names nothing that is enabled. */
    REFERENCE_NOT_FOUND,
    /** A {@code ref()} ran that did not run when the project was parsed, so the order of the run may be wrong. */
    REFERENCE_NOT_DECLARED,
    /** An operation has no query into which an ephemeral model could be put. */
    EPHEMERAL_IN_OPERATION,
    /** The model of a unit test reads something that the test gives no rows for. */
    INPUT_NOT_GIVEN,
    /** A template requires a config that the node does not have. */
    CONFIG_REQUIRED,
    /** A value failed a template's own validation, or does not suit the adapter method that it was given to. */
    INVALID_VALUE;

    @Override
    public Category category() {
        return Category.TEMPLATE;
    }

    /** An exception without a position, which the interpreter adds. */
    VarveException error(String message, @Nullable String hint) {
        return Diagnostic.of(this, message).withHint(hint).toException();
    }
}
