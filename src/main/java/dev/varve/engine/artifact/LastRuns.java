package dev.varve.engine.artifact;

import dev.varve.diagnostic.VarveException;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.invocation.TimeWindow;
import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.format.WholeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * How each node last fared. run_results.json cannot say, since it holds one command's nodes and the next command
 * replaces it. So each build appends a line to last_runs.jsonl, which costs it no reading.
 *
 * <p>Messages are left out: they can quote rows.
 */
public record LastRuns(Path targetFolder) {
    private static final long FORMAT = 1;
    private static final long BYTES_BEFORE_COMPACTING = 4L << 20;
    private static final Set<Object> BUILDING_COMMANDS = Set.of("build", "run", "seed", "snapshot", "test", "clone");

    /** @param finishedAt in milliseconds since 1970 */
    public record Outcome(String status, long millis, long finishedAt) {
        public List<Object> toPlain() {
            return List.of(status, millis, finishedAt);
        }

        private Outcome orLater(Outcome other) {
            return other.finishedAt >= finishedAt ? other : this;
        }
    }

    public Path file() {
        return targetFolder.resolve("last_runs.jsonl");
    }

    public void add(Invocation invocation, List<NodeResult> results) {
        if (!invocation.flags().isOn(GlobalFlags.WRITE_JSON)) {
            return;
        }
        Map<String, Outcome> outcomes = new LinkedHashMap<>();
        Instant now = Instant.now();
        for (NodeResult result : results) {
            List<Timing> timing = result.timing();
            Instant end = timing.isEmpty() ? now : timing.get(timing.size() - 1).completedAt();
            outcomes.put(
                    result.node().uniqueId(),
                    new Outcome(result.status().text(), Math.round(result.seconds() * 1000), end.toEpochMilli()));
        }
        append(invocation.id(), outcomes);
    }

    /** Takes in a build that only run_results.json knows of, as one made by dbt, before that file is replaced. */
    public void adoptRunResults() {
        Map<String, Object> document;
        try {
            document = Plain.map(Json.read(targetFolder.resolve("run_results.json")));
        } catch (VarveException absentOrDamaged) {
            return;
        }
        Map<String, Object> arguments = Plain.map(document.get("args"));
        Map<String, Object> metadata = Plain.map(document.get("metadata"));
        String invocation = String.valueOf(metadata.get("invocation_id"));
        if (!BUILDING_COMMANDS.contains(String.valueOf(arguments.get("which")))
                || Objects.equals(arguments.get("dry_run"), true)
                || !(metadata.get("generated_at") instanceof String written)
                || lines().stream().anyMatch(line -> invocation.equals(line.get("invocation_id")))) {
            return;
        }
        long finishedAt = TimeWindow.moment(written).toInstant().toEpochMilli();
        Map<String, Outcome> outcomes = new LinkedHashMap<>();
        for (Object entry : Plain.list(document.get("results"))) {
            Map<String, Object> result = Plain.map(entry);
            double seconds = result.get("execution_time") instanceof Number number ? number.doubleValue() : 0;
            outcomes.put(
                    String.valueOf(result.get("unique_id")),
                    new Outcome(String.valueOf(result.get("status")), Math.round(seconds * 1000), finishedAt));
        }
        append(invocation, outcomes);
    }

    /** By unique id. */
    public Map<String, Outcome> read() {
        Map<String, Outcome> latest = new LinkedHashMap<>();
        for (Map<String, Object> line : lines()) {
            Plain.map(line.get("nodes")).forEach((id, stored) -> {
                List<Object> parts = Plain.list(stored);
                if (parts.size() == 3 && parts.get(1) instanceof Long millis && parts.get(2) instanceof Long end) {
                    latest.merge(id, new Outcome(String.valueOf(parts.get(0)), millis, end), Outcome::orLater);
                }
            });
        }
        return latest;
    }

    private void append(String invocation, Map<String, Outcome> outcomes) {
        try {
            if (file().toFile().length() > BYTES_BEFORE_COMPACTING) {
                WholeFile.write(file(), line("", read()));
            }
            Files.createDirectories(targetFolder);
            Files.writeString(file(), line(invocation, outcomes), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(file().toString(), e);
        }
    }

    /** The line break comes first, so that a line which a crash cut short spoils no later one. */
    private static String line(String invocation, Map<String, Outcome> outcomes) {
        Map<String, Object> nodes = new LinkedHashMap<>();
        outcomes.forEach((id, outcome) -> nodes.put(id, outcome.toPlain()));
        return "\n" + Json.text(Plain.mapOf("format", FORMAT, "invocation_id", invocation, "nodes", nodes));
    }

    private List<Map<String, Object>> lines() {
        if (!Files.exists(file())) {
            return List.of();
        }
        List<Map<String, Object>> lines = new ArrayList<>();
        try {
            for (String text : Files.readAllLines(file(), StandardCharsets.ISO_8859_1)) {
                Map<String, Object> line = parse(text);
                if (Objects.equals(line.get("format"), FORMAT)) {
                    lines.add(line);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(file().toString(), e);
        }
        return lines;
    }

    private Map<String, Object> parse(String line) {
        try {
            return Plain.map(Json.parse(file().toString(), line));
        } catch (VarveException cutShort) {
            return Map.of();
        }
    }
}
