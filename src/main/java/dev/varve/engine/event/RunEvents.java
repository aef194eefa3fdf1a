package dev.varve.engine.event;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** What opens a run of nodes, and the results and artifacts that it leaves. */
public final class RunEvents {
    private RunEvents() {}

    public record AdapterRegistered(String type, String version) implements Event {
        @Override
        public String code() {
            return "E034";
        }

        @Override
        public String message(Style style) {
            return "Registered adapter: " + type + "=" + version;
        }

        @Override
        public Map<String, ?> data() {
            return Map.of("adapter_name", type, "adapter_version", "=" + version);
        }
    }

    public record FoundStats(String counts) implements Event {
        @Override
        public String code() {
            return "W006";
        }

        @Override
        public String message(Style style) {
            return "Found " + counts;
        }

        @Override
        public Map<String, ?> data() {
            return Map.of("stat_line", counts);
        }
    }

    public record ConcurrencyLine(int threads, String target, int nodes) implements Event {
        @Override
        public String code() {
            return "Q027";
        }

        @Override
        public String message(Style style) {
            return "Concurrency: " + threads + " threads (target='" + target + "')";
        }

        @Override
        public Map<String, ?> data() {
            return Map.of("num_threads", threads, "target_name", target, "node_count", nodes);
        }
    }

    public record EndRunResult(Supplier<List<Map<String, Object>>> results, double seconds, boolean success)
            implements Event {
        @Override
        public String code() {
            return "Q037";
        }

        @Override
        public Level level() {
            return Level.DEBUG;
        }

        @Override
        public String message(Style style) {
            return "Command end result";
        }

        @Override
        public Map<String, ?> data() {
            return Map.of(
                    "results",
                    results.get(),
                    "elapsed_time",
                    seconds,
                    "generated_at",
                    Times.utc(Instant.now()),
                    "success",
                    success);
        }
    }

    public record ArtifactWritten(String type, Path file) implements Event {
        @Override
        public String code() {
            return "P001";
        }

        @Override
        public Level level() {
            return Level.DEBUG;
        }

        @Override
        public String message(Style style) {
            return "Wrote " + file;
        }

        @Override
        public Map<String, ?> data() {
            return Map.of("artifact_type", type, "artifact_path", file.toString());
        }
    }
}
