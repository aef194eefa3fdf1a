package dev.varve.history;

/** What becomes of a key that leaves the source. */
public enum HardDeletes {
    /** Its version stays open. */
    IGNORE,
    /** Its version is closed. */
    INVALIDATE,
    /** Its version is closed, and a deletion record is opened. */
    NEW_RECORD
}
