package dev.varve.project.template;

import dev.varve.diagnostic.ErrorCode;

/** Faults in a template's use of the base context. */
public enum TemplateContextErrorCode implements ErrorCode {
    /** {@code var()} names a var that is not set, and gives no default. */
    VAR_MISSING,
    /** {@code env_var()} names a variable that is not set, and gives no default. */
    ENV_VAR_MISSING,
    /** A {@code DBT_ENV_SECRET_*} variable was read where its value could reach SQL, a log or an artifact. */
    SECRET_NOT_ALLOWED;

    @Override
    public Category category() {
        return Category.PROJECT;
    }
}
