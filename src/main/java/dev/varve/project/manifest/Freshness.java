package dev.varve.project.manifest;

import dev.varve.format.Plain;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How old a source's newest row may be. A threshold that is null does not apply. */
public record Freshness(
        @Nullable Threshold warnAfter,
        @Nullable Threshold errorAfter,
        @Nullable String filter) {
    /**
     * An age.
     *
     * @param period {@code minute}, {@code hour} or {@code day}
     */
    public record Threshold(long count, String period) {
        public Duration duration() {
            return switch (period) {
                case "minute" -> Duration.ofMinutes(count);
                case "hour" -> Duration.ofHours(count);
                default -> Duration.ofDays(count);
            };
        }
    }

    public boolean hasThreshold() {
        return warnAfter != null || errorAfter != null;
    }

    /** The shape that dbt's artifacts give it. */
    public Map<String, Object> toPlain() {
        return Plain.mapOf("warn_after", toPlain(warnAfter), "error_after", toPlain(errorAfter), "filter", filter);
    }

    private static Map<String, Object> toPlain(@Nullable Threshold threshold) {
        return threshold == null
                ? Plain.mapOf("count", null, "period", null)
                : Plain.mapOf("count", threshold.count(), "period", threshold.period());
    }
}
