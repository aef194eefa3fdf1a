package dev.varve.project.config;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.ErrorCode;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.VarveException;

/** Faults in a project's files, found while it is loaded. */
public enum ProjectErrorCode implements ErrorCode {
    PROJECT_NOT_FOUND(Category.USAGE),
    PROFILE_NOT_FOUND(Category.USAGE),
    TARGET_NOT_FOUND(Category.USAGE),
    PACKAGES_NOT_INSTALLED(Category.USAGE),
    DBT_VERSION_MISMATCH(Category.PROJECT),
    NOT_UTF8(Category.PROJECT),
    /** A key is missing, or its value has the wrong shape. */
    INVALID_SETTING(Category.PROJECT),
    UNKNOWN_KEY(Category.PROJECT),
    DUPLICATE_KEY(Category.PROJECT),
    /** A way of writing something that dbt is retiring. */
    DEPRECATED_FORM(Category.PROJECT),
    /** Settings or properties that apply to no resource. */
    UNUSED_SETTING(Category.PROJECT),
    INVALID_NAME(Category.PROJECT),
    DUPLICATE_NAME(Category.PROJECT),
    DUPLICATE_RELATION(Category.PROJECT),
    DUPLICATE_PROPERTIES(Category.PROJECT),
    REFERENCE_NOT_FOUND(Category.PROJECT),
    REFERENCE_DISABLED(Category.PROJECT),
    REFERENCE_AMBIGUOUS(Category.PROJECT),
    ACCESS_DENIED(Category.PROJECT),
    DEPENDENCY_CYCLE(Category.PROJECT),
    INVALID_SNAPSHOT(Category.PROJECT),
    INVALID_MICROBATCH(Category.PROJECT),
    INVALID_TEST(Category.PROJECT),
    INVALID_UNIT_TEST(Category.PROJECT),
    INVALID_VERSION(Category.PROJECT),
    INVALID_CONTRACT(Category.PROJECT),
    MODEL_DEPRECATED(Category.PROJECT);

    private final Category category;

    ProjectErrorCode(Category category) {
        this.category = category;
    }

    @Override
    public Category category() {
        return category;
    }

    /** A warning, or an error that is not yet thrown. */
    public Diagnostic at(SourcePosition position, String message, String hint) {
        return Diagnostic.of(this, message).at(position).withHint(hint);
    }

    public VarveException error(SourcePosition position, String message, String hint) {
        return at(position, message, hint).toException();
    }
}
