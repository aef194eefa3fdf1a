package dev.varve.project.select;

import dev.varve.diagnostic.ErrorCode;

/** Faults in a selection, and the warnings that selecting can give. */
public enum SelectionErrorCode implements ErrorCode {
    SELECTION_INVALID(Category.USAGE),
    SELECTION_UNKNOWN_METHOD(Category.USAGE),
    /** A value that its method does not have, such as {@code state:changed}. */
    SELECTION_UNKNOWN_VALUE(Category.USAGE),
    SELECTION_NEEDS_STATE(Category.USAGE),
    SELECTION_MATCHES_NOTHING(Category.USAGE),
    SELECTOR_NOT_FOUND(Category.USAGE),
    SELECTORS_FILE_INVALID(Category.PROJECT),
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
