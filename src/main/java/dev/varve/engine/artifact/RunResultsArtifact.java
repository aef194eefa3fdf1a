package dev.varve.engine.artifact;

import dev.varve.engine.event.RunEvents;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.invocation.Secrets;
import dev.varve.engine.invocation.TimeWindow;
import dev.varve.engine.materialize.BatchResults;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.project.artifact.Compilation;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Seed;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes run_results.json in dbt's schema v6. */
public final class RunResultsArtifact {
    public static final String FILE = "run_results.json";

    private RunResultsArtifact() {}

    /** Replaces the file in the target folder, whole or not at all, unless {@code --no-write-json} forbids it. */
    public static void write(Invocation invocation, Path targetFolder, List<NodeResult> results, double seconds) {
        if (!invocation.flags().isOn(GlobalFlags.WRITE_JSON)) {
            return;
        }
        Secrets secrets = invocation.secrets();
        List<Map<String, Object>> entries = new ArrayList<>();
        for (NodeResult result : results) {
            entries.add(entry(result, secrets));
        }
        Path file = targetFolder.resolve(FILE);
        Json.write(file, document(invocation, entries, seconds));
        invocation.events().emit(new RunEvents.ArtifactWritten("RunExecutionResult", file));
    }

    static Map<String, Object> document(Invocation invocation, List<?> entries, double seconds) {
        // Only free text is masked: retry needs the other arguments as they were.
        Map<String, Object> arguments = invocation.flags().arguments();
        for (String key : List.of("vars", "args", "inline", "invocation_command")) {
            arguments.computeIfPresent(
                    key, (name, value) -> invocation.secrets().maskAll(value));
        }
        return Plain.mapOf(
                "metadata", invocation.artifactMetadata("run-results/v6"),
                "results", entries,
                "elapsed_time", seconds,
                "args", arguments);
    }

    private static Map<String, Object> entry(NodeResult result, Secrets secrets) {
        NodeOutcome outcome = result.outcome();
        Compilation compilation = result.compilation();
        Node compilable = result.node() instanceof Node node && !(node instanceof Seed) ? node : null;

        return Plain.mapOf(
                "status", result.status().text(),
                "timing", result.timingMaps(),
                "thread_id", result.thread(),
                "execution_time", result.seconds(),
                "adapter_response", secrets.maskAll(outcome.adapterResponse()),
                "message", secrets.maskAll(outcome.message()),
                "failures", outcome.failures(),
                "unique_id", result.node().uniqueId(),
                "compiled", compilable == null ? null : compilation != null,
                "compiled_code", compilable == null || compilation == null ? null : secrets.mask(compilation.code()),
                "relation_name", compilable == null ? null : secrets.maskAll(compilable.relationName()),
                "batch_results", batches(outcome.batches()));
    }

    /** The start and end of each batch that was built and of each that failed. */
    public static @Nullable Map<String, Object> batches(@Nullable BatchResults batches) {
        return batches == null
                ? null
                : Plain.mapOf("successful", windows(batches.successful()), "failed", windows(batches.failed()));
    }

    private static List<List<OffsetDateTime>> windows(List<TimeWindow> windows) {
        return windows.stream()
                .map(window -> List.of(window.start(), window.end()))
                .toList();
    }
}
