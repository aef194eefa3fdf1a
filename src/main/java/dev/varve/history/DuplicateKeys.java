package dev.varve.history;

/** What it means when a source has several rows for one key. */
public enum DuplicateKeys {
    /** The source is faulty. */
    FAIL,
    /** The row with the greatest {@code updated_at} is the key's state. */
    LATEST,
    /** The source is a change log, and each row is a change. */
    HISTORY
}
