package dev.varve.diagnostic;

/** A stable name for one kind of fault. Each part of Varve lists its own codes in an enum. */
public interface ErrorCode {
    /** The code as users and tests see it, such as {@code SNAPSHOT_DUPLICATE_KEY}. */
    String name();

    Category category();

    /** Whose fault it is, which tells the user where to look. */
    enum Category {
        /** The command line or the environment. */
        USAGE,
        /** The project's files or the data that they describe. */
        PROJECT,
        /** A template failed to parse or to render. */
        TEMPLATE,
        /** The database refused a statement or could not be reached. */
        WAREHOUSE,
        /** A bug in Varve. */
        INTERNAL
    }
}
