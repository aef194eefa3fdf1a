package dev.varve.format;

import dev.varve.diagnostic.ErrorCode;

/** Faults in YAML text. */
public enum YamlErrorCode implements ErrorCode {
    YAML_SYNTAX;

    @Override
    public Category category() {
        return Category.PROJECT;
    }
}
