package dev.varve.format;

import dev.varve.diagnostic.ErrorCode;

/** Faults in JSON text. */
public enum JsonErrorCode implements ErrorCode {
    /** A file or a value is not valid JSON. */
    JSON_SYNTAX;

    @Override
    public Category category() {
        return Category.PROJECT;
    }
}
