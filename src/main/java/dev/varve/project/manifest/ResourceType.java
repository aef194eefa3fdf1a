package dev.varve.project.manifest;

import java.util.Locale;

/** The kinds of resource, under the names that dbt's ids and artifacts use. */
public enum ResourceType {
    MODEL,
    SEED,
    SNAPSHOT,
    TEST,
    UNIT_TEST,
    OPERATION,
    ANALYSIS,
    FUNCTION,
    SOURCE,
    EXPOSURE,
    METRIC,
    SEMANTIC_MODEL,
    SAVED_QUERY,
    GROUP,
    DOC,
    MACRO;

    private final String key = name().toLowerCase(Locale.ROOT);

    /** The first part of a unique id, such as {@code unit_test}. */
    public String key() {
        return key;
    }

    /** The name in a sentence, such as {@code unit test}. */
    public String label() {
        return key.replace('_', ' ');
    }

    /** Whether {@code ref()} can name resources of this kind. */
    public boolean isReferable() {
        return this == MODEL || this == SEED || this == SNAPSHOT;
    }
}
