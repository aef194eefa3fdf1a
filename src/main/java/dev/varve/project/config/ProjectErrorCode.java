package dev.varve.project.config;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.ErrorCode;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.diagnostic.VarveException;

/** Faults in a project's files, found while it is loaded. */
public enum ProjectErrorCode implements ErrorCode {
    /** There is no {@code dbt_project.yml} in the folder or above it. */
    PROJECT_NOT_FOUND(Category.USAGE),
    /** There is no {@code profiles.yml}, or it lacks the project's profile. */
    PROFILE_NOT_FOUND(Category.USAGE),
    /** The profile has no such target. */
    TARGET_NOT_FOUND(Category.USAGE),
    /** The project lists packages that {@code varve deps} has not installed. */
    PACKAGES_NOT_INSTALLED(Category.USAGE),
    /** {@code require-dbt-version} excludes the release of dbt that Varve follows. */
    DBT_VERSION_MISMATCH(Category.PROJECT),
    /** A SQL or YAML file is not UTF-8 text. */
    NOT_UTF8(Category.PROJECT),
    /** A SQL, YAML or Markdown file is too large to be read into memory. */
    FILE_TOO_LARGE(Category.PROJECT),
    /** A warning: a YAML line is indented with no-break spaces, so its key is not the one that it looks like. */
    NO_BREAK_SPACE(Category.PROJECT),
    /** A key is missing, or its value has the wrong shape. */
    INVALID_SETTING(Category.PROJECT),
    /** A YAML mapping has a key that means nothing there. */
    UNKNOWN_KEY(Category.PROJECT),
    /** A YAML mapping repeats a key, so only its last value counts. */
    DUPLICATE_KEY(Category.PROJECT),
    /** Something is written in a way that dbt is retiring. */
    DEPRECATED_FORM(Category.PROJECT),
    /** Settings or properties apply to no resource. */
    UNUSED_SETTING(Category.PROJECT),
    /** A project or a resource has a name that it cannot have. */
    INVALID_NAME(Category.PROJECT),
    /** Two resources have one name. */
    DUPLICATE_NAME(Category.PROJECT),
    /** Two nodes would build the same relation. */
    DUPLICATE_RELATION(Category.PROJECT),
    /** A resource is described in two places. */
    DUPLICATE_PROPERTIES(Category.PROJECT),
    /** A {@code ref()}, {@code source()} or {@code metric()} names nothing that is enabled. */
    REFERENCE_NOT_FOUND(Category.PROJECT),
    /** A reference names a resource that is disabled. */
    REFERENCE_DISABLED(Category.PROJECT),
    /** A reference fits resources of several packages. */
    REFERENCE_AMBIGUOUS(Category.PROJECT),
    /** A model's {@code access} does not let this node read it. */
    ACCESS_DENIED(Category.PROJECT),
    /** Nodes depend on each other in a circle. */
    DEPENDENCY_CYCLE(Category.PROJECT),
    /** A snapshot lacks a setting, or has settings that conflict. */
    INVALID_SNAPSHOT(Category.PROJECT),
    /** A microbatch model lacks a setting, or has one that cannot be used. */
    INVALID_MICROBATCH(Category.PROJECT),
    /** A data test is declared wrongly. */
    INVALID_TEST(Category.PROJECT),
    /** A unit test is declared wrongly. */
    INVALID_UNIT_TEST(Category.PROJECT),
    /** A model's {@code versions} or {@code latest_version} are declared wrongly. */
    INVALID_VERSION(Category.PROJECT),
    /** A model cannot have the contract that it declares. */
    INVALID_CONTRACT(Category.PROJECT),
    /** A model has passed its {@code deprecation_date}, or one that has such a date is being read. */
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
