package dev.varve.diagnostic;

/** Faults that any part of Varve can meet. */
public enum StandardErrorCode implements ErrorCode {
    /** Something that Varve, or the warehouse in use, cannot do. The message names it. */
    NOT_SUPPORTED(Category.PROJECT),
    /** A file or folder could not be read or written. */
    FILE_ACCESS(Category.USAGE),
    /** The user interrupted the command. */
    CANCELLED(Category.USAGE),
    /** A fault in Varve itself, or a lack of memory. */
    INTERNAL_ERROR(Category.INTERNAL);

    private final Category category;

    StandardErrorCode(Category category) {
        this.category = category;
    }

    @Override
    public Category category() {
        return category;
    }
}
