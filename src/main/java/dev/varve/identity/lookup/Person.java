package dev.varve.identity.lookup;

import java.time.LocalDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One cluster of ids at some time. Ids and merges come oldest first, and identifiers by type and then by age. */
public record Person(String activeId, List<Id> ids, List<Value> identifiers, List<Merge> merges) {
    /**
     * When something was sighted.
     *
     * @param last null where it was sighted again after the time asked for, since only the very last sighting is kept
     */
    public record Seen(LocalDateTime first, @Nullable LocalDateTime last) {
        Seen and(Seen other) {
            LocalDateTime earlier = first.isBefore(other.first) ? first : other.first;
            if (last == null || other.last == null) {
                return new Seen(earlier, null);
            }
            return new Seen(earlier, last.isAfter(other.last) ? last : other.last);
        }
    }

    /**
     * A {@code snowplow_id}.
     *
     * @param seen null where only merge events name it
     */
    public record Id(String id, @Nullable Seen seen) {}

    /** An identifier as it is stored, so a hash where the tables are hashed. */
    public record Value(String type, String value, Seen seen) {}
}
