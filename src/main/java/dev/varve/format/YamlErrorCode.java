package dev.varve.format;

import dev.varve.diagnostic.ErrorCode;

/** Faults in YAML text. */
public enum YamlErrorCode implements ErrorCode {
    /** A file or a value is not valid YAML. */
    YAML_SYNTAX,
    /** A YAML text is nested too deeply, or its aliases stand for too many values. */
    YAML_LIMIT;

    @Override
    public Category category() {
        return Category.PROJECT;
    }
}
