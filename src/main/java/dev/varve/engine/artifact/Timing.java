package dev.varve.engine.artifact;

import dev.varve.engine.event.Times;
import dev.varve.format.Plain;
import java.time.Instant;
import java.util.Map;

/** One stretch of a node's run: {@code compile} or {@code execute}. */
public record Timing(String name, Instant startedAt, Instant completedAt) {
    public Map<String, Object> toMap() {
        return Plain.mapOf("name", name, "started_at", Times.utc(startedAt), "completed_at", Times.utc(completedAt));
    }
}
