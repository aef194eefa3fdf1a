package dev.varve.engine.freshness;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.ErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.project.manifest.Source;

/** Why a source's age cannot be told. */
public enum FreshnessErrorCode implements ErrorCode {
    /** The source has thresholds, but neither {@code loaded_at_field} nor {@code loaded_at_query}. */
    FRESHNESS_NOT_CONFIGURED,
    /** The query gave something other than one row with two timestamps. */
    FRESHNESS_INVALID_RESULT;

    @Override
    public Category category() {
        return Category.PROJECT;
    }

    VarveException error(Source source, String message, String hint) {
        return Diagnostic.of(this, message).at(source.position()).withHint(hint).toException();
    }
}
