package dev.varve.format;

import dev.varve.diagnostic.ErrorCode;

/** Faults in YAML text. */
public enum YamlErrorCode implements ErrorCode {
    /** A file or a value is not valid YAML. */
    YAML_SYNTAX;

    @Override
    public Category category() {
        return Category.PROJECT;
    }
}
