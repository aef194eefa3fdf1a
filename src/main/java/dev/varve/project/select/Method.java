package dev.varve.project.select;

import java.util.Locale;

/** What a criterion looks at: the word before its colon. */
enum Method {
    FQN,
    TAG,
    GROUP,
    ACCESS,
    SOURCE,
    PATH,
    FILE,
    PACKAGE,
    CONFIG,
    TEST_NAME,
    TEST_TYPE,
    RESOURCE_TYPE,
    STATE,
    EXPOSURE,
    METRIC,
    RESULT,
    SOURCE_STATUS,
    VERSION,
    SEMANTIC_MODEL,
    SAVED_QUERY,
    UNIT_TEST,
    FUNCTION,
    SELECTOR;

    static Method parse(String word) {
        return Keywords.parse(word, values(), SelectionErrorCode.SELECTION_UNKNOWN_METHOD, "a selection method");
    }

    /** The method of a criterion that names none. */
    static Method impliedBy(String value) {
        if (value.contains("/") || value.contains("\\")) {
            return PATH;
        }
        String name = value.toLowerCase(Locale.ROOT);
        return name.endsWith(".sql") || name.endsWith(".py") || name.endsWith(".csv") ? FILE : FQN;
    }
}
