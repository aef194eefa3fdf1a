package dev.varve.engine.artifact;

import dev.varve.engine.invocation.TimeWindow;
import dev.varve.engine.materialize.BatchResults;
import dev.varve.format.Plain;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@code retry} reads from a run_results.json, dbt's or Varve's. */
public record PreviousRun(Map<String, Object> document) {
    private static final Set<String> UNFINISHED =
            Set.of("error", "fail", "skipped", "runtime error", "partial success");

    public Map<String, Object> arguments() {
        return Plain.map(document.get("args"));
    }

    public String command() {
        return String.valueOf(arguments().get("which"));
    }

    /** The ids of what failed or was skipped, and of what warned if warnings now count as errors. */
    public Set<String> unfinished(boolean withWarnings) {
        Set<String> ids = new LinkedHashSet<>();
        for (Object entry : Plain.list(document.get("results"))) {
            String status = String.valueOf(Plain.map(entry).get("status"));
            if (UNFINISHED.contains(status) || (withWarnings && status.equals("warn"))) {
                ids.add(String.valueOf(Plain.map(entry).get("unique_id")));
            }
        }
        return ids;
    }

    /** The batches of each microbatch model that was built in part. One that failed whole starts afresh. */
    public Map<String, BatchResults> partialBatches() {
        Map<String, BatchResults> partial = new LinkedHashMap<>();
        for (Object entry : Plain.list(document.get("results"))) {
            Map<String, Object> batches = Plain.map(Plain.map(entry).get("batch_results"));
            BatchResults results = new BatchResults(windows(batches.get("successful")), windows(batches.get("failed")));
            if (!results.successful().isEmpty() && !results.failed().isEmpty()) {
                partial.put(String.valueOf(Plain.map(entry).get("unique_id")), results);
            }
        }
        return partial;
    }

    public Instant startedAt() {
        Map<String, Object> metadata = Plain.map(document.get("metadata"));
        Object started = metadata.get("invocation_started_at");
        return TimeWindow.moment(String.valueOf(started == null ? metadata.get("generated_at") : started))
                .toInstant();
    }

    private static List<TimeWindow> windows(@Nullable Object pairs) {
        List<TimeWindow> windows = new ArrayList<>();
        for (Object pair : Plain.list(pairs)) {
            List<String> bounds = Plain.strings(pair);
            windows.add(new TimeWindow(TimeWindow.moment(bounds.get(0)), TimeWindow.moment(bounds.get(1))));
        }
        return windows;
    }
}
