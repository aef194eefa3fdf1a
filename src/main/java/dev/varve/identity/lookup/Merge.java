package dev.varve.identity.lookup;

import java.time.LocalDateTime;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * The link from an id to its direct parent.
 *
 * @param eventId the event that caused it
 */
public record Merge(
        String child,
        String parent,
        LocalDateTime mergedAt,
        String eventId,
        @Nullable String appId) {
    static final Comparator<Merge> BY_TIME =
            Comparator.comparing(Merge::mergedAt).thenComparing(Merge::child);

    String otherThan(String id) {
        return id.equals(child) ? parent : child;
    }
}
