package dev.varve.engine.context;

import dev.varve.format.Plain;
import java.time.OffsetDateTime;
import java.util.Map;

/**
 * One batch of a microbatch model, which reads event times from {@code start} up to but not including {@code end}.
 *
 * @param label the start, as exact as the batch size: {@code 2024-01-31}; it names the batch's files
 */
public record Batch(String label, OffsetDateTime start, OffsetDateTime end) {
    /** The same times as settings, where strategies that are older than {@code model.batch} read them. */
    Map<String, Object> settings() {
        String prefix = "__dbt_internal_microbatch_event_time_";
        return Plain.mapOf(prefix + "start", start, prefix + "end", end);
    }

    /** As {@code model.batch}. */
    Map<String, Object> toMap() {
        return Plain.mapOf("id", label.replace("-", ""), "event_time_start", start, "event_time_end", end);
    }
}
