package dev.varve.project.select;

import dev.varve.diagnostic.ErrorCode;

/** Faults in a selection, and the warnings that selecting can give. */
public enum SelectionErrorCode implements ErrorCode {
    /** A selection cannot be parsed. */
    SELECTION_INVALID(Category.USAGE),
    /** A selection uses a method that does not exist. */
    SELECTION_UNKNOWN_METHOD(Category.USAGE),
    /** A selection gives a value that its method does not have, such as {@code state:changed}. */
    SELECTION_UNKNOWN_VALUE(Category.USAGE),
    /** A selection compares with an earlier run, and {@code --state} names none. */
    SELECTION_NEEDS_STATE(Category.USAGE),
    /** A warning: part of a selection matches no enabled node. */
    SELECTION_MATCHES_NOTHING(Category.USAGE),
    /** {@code selectors.yml} has no selector of that name. */
    SELECTOR_NOT_FOUND(Category.USAGE),
    /** {@code selectors.yml} is malformed. */
    SELECTORS_FILE_INVALID(Category.PROJECT),
    /** A warning: a seed is over 1 MiB, so {@code state:modified} does not compare its contents. */
    SEED_TOO_LARGE_TO_COMPARE(Category.PROJECT);

    private final Category category;

    SelectionErrorCode(Category category) {
        this.category = category;
    }

    @Override
    public Category category() {
        return category;
    }
}
