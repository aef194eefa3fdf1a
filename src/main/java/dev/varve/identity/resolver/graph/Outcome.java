package dev.varve.identity.resolver.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of one row.
 *
 * @param identity its entity, if it has one
 * @param emptied a bit for each identifier column whose text was blocked, empty or dropped
 * @param merge the event that reports the merge that it caused, if any
 */
public record Outcome(
        @Nullable Identity identity, long emptied, @Nullable Merge merge) {

    /** A merge event, with the descendants that it lists in no order. */
    public record Merge(String eventId, Identity survivor, List<Absorption> listed) {}
}
