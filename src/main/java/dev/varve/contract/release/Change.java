package dev.varve.contract.release;

import java.util.Locale;

/** The kinds of difference between two releases. Their keys appear in JSON and in {@code accepted_breaks}. */
public enum Change {
    COLUMN_REMOVED,
    COLUMN_RETYPED,
    CONSTRAINT_REMOVED,
    CONSTRAINT_CHANGED,
    CONTRACT_DROPPED,
    MODEL_REMOVED,
    MODEL_DISABLED,
    ACCESS_NARROWED,
    LATEST_VERSION_MOVED,
    COLUMN_ADDED,
    COLUMN_WIDENED,
    CONSTRAINT_ADDED,
    CONTRACT_ADDED,
    VERSION_ADDED,
    DEPRECATION_CHANGED;

    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
