package dev.varve.history;

import java.util.List;

/**
 * One kind of fault in a snapshot table.
 *
 * @param keys how many keys have it
 * @param sampleKeys the first few of them
 */
public record Finding(Kind kind, long keys, List<String> sampleKeys) {
    public enum Kind {
        NULL_KEY("The key is null, so these rows belong to no record."),
        NULL_START("A version has no start, so it is true at no known time."),
        SEVERAL_OPEN("More than one version is open, so queries for current rows count the record twice."),
        ENDS_BEFORE_START("A version ends before it starts."),
        OVERLAP("Versions overlap, so a join at a point in time matches more than one."),
        REPEATED_ID("A version's id is missing, or another version has it too."),
        MIXED_END_MARKERS("Open versions have different end markers, so a filter for one of them misses current rows."),
        UNRECORDED_CHANGE("The source row differs from the open version, but updated_at has not moved, so the"
                + " timestamp strategy will not record it. The check strategy, with the same updated_at, would.");

        private final String explanation;

        Kind(String explanation) {
            this.explanation = explanation;
        }

        public String explanation() {
            return explanation;
        }

        /** Whether the fault is in the table, where {@link Maintenance#repair} can mend it. */
        public boolean isRepairable() {
            return this != UNRECORDED_CHANGE;
        }
    }

    /** As in "2 keys: 7, 9". */
    public String describeKeys() {
        return Words.count(keys, "key") + ": " + Keys.listed(sampleKeys);
    }
}
