package dev.varve.identity.resolver.graph;

import java.util.Comparator;
import java.util.List;

/**
 * The merge of one identity into another, as merge events list it.
 *
 * @param trigger the {@code event_id} of the row that caused it
 */
public record Absorption(Identity identity, long mergedAt, String trigger) {
    private static final int LISTED_AGAIN = 100;

    /** The 100 greatest by time and id. It reorders the list that it is given. */
    static List<Absorption> latestOf(List<Absorption> entries) {
        if (entries.size() <= LISTED_AGAIN) {
            return List.copyOf(entries);
        }
        entries.sort(Comparator.comparingLong(Absorption::mergedAt)
                .thenComparing(entry -> entry.identity().id()));
        return List.copyOf(entries.subList(entries.size() - LISTED_AGAIN, entries.size()));
    }
}
