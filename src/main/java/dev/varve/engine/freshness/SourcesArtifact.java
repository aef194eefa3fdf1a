package dev.varve.engine.freshness;

import dev.varve.engine.artifact.NodeResult;
import dev.varve.engine.event.RunEvents;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.run.RunOutcome;
import dev.varve.format.Json;
import dev.varve.format.Plain;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Writes sources.json in dbt's schema v3. */
final class SourcesArtifact {
    private SourcesArtifact() {}

    /** As in dbt, a source that could not be measured has no entry. */
    static void write(Invocation invocation, Path file, RunOutcome run, Map<String, Measurement> measurements) {
        List<Map<String, Object>> entries = new ArrayList<>();
        for (NodeResult result : run.results()) {
            Measurement measurement = measurements.get(result.node().uniqueId());
            if (measurement != null) {
                entries.add(entry(result, measurement));
            }
        }
        Json.write(
                file,
                Plain.mapOf(
                        "metadata",
                        invocation.artifactMetadata("sources/v3"),
                        "results",
                        invocation.secrets().maskAll(entries),
                        "elapsed_time",
                        run.seconds()));
        invocation.events().emit(new RunEvents.ArtifactWritten("FreshnessResult", file));
    }

    private static Map<String, Object> entry(NodeResult result, Measurement measurement) {
        return Plain.mapOf(
                "unique_id", result.node().uniqueId(),
                "max_loaded_at", iso(measurement.loadedAt()),
                "snapshotted_at", iso(measurement.measuredAt()),
                "max_loaded_at_time_ago_in_s", measurement.ageInSeconds(),
                "status", result.status().text(),
                "criteria", measurement.criteria().toPlain(),
                "adapter_response", measurement.adapterResponse(),
                "timing", result.timingMaps(),
                "thread_id", result.thread(),
                "execution_time", result.seconds());
    }

    /** As Python writes it, since readers on Python 3.10 take no other form. */
    private static String iso(Instant moment) {
        String pattern = moment.equals(moment.truncatedTo(ChronoUnit.SECONDS))
                ? "uuuu-MM-dd'T'HH:mm:ssxxx"
                : "uuuu-MM-dd'T'HH:mm:ss.SSSSSSxxx";
        return DateTimeFormatter.ofPattern(pattern, Locale.ROOT).format(moment.atOffset(ZoneOffset.UTC));
    }
}
