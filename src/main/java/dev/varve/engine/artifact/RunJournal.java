package dev.varve.engine.artifact;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.FileFaults;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.materialize.BatchResults;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.NodeStatus;
import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.format.WholeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A build's hold on its target folder, and what {@code retry} goes by if the build ends without run_results.json, as
 * when it is killed or the disk fills up. The first line is a run_results.json in which every node is skipped, and each
 * further line is one node's result.
 */
public final class RunJournal implements AutoCloseable {
    private static final String FILE = "varve_unfinished_run.jsonl";
    private static final long FORMAT = 1;

    private final Path file;

    /** Null under {@code --no-write-json}, which leaves no results to protect. */
    private final @Nullable TargetLock lock;

    private boolean hasGap;

    private RunJournal(Path file, @Nullable TargetLock lock) {
        this.file = file;
        this.lock = lock;
    }

    /** Fails, before anything has run, if the folder is in use or cannot be written. */
    public static RunJournal begin(
            Invocation invocation, Path folder, Collection<String> selected, @Nullable PreviousRun previous) {
        Path file = folder.resolve(FILE);
        if (!invocation.flags().isOn(GlobalFlags.WRITE_JSON)) {
            return new RunJournal(file, null);
        }
        Map<String, BatchResults> partial = previous == null ? Map.of() : previous.partialBatches();
        List<Object> results = new ArrayList<>();
        for (String id : selected) {
            results.add(entry(id, NodeStatus.SKIPPED, partial.get(id)));
        }
        Map<String, Object> plan = RunResultsArtifact.document(invocation, results, 0);
        plan.put("format", FORMAT);
        TargetLock lock = TargetLock.acquire(folder);
        try {
            if (Files.exists(file)) {
                WholeFile.removeDrafts(folder, invocation.startedAt());
            }
            WholeFile.write(file, Json.text(plan) + "\n");
        } catch (VarveException e) {
            lock.close();
            throw e.diagnostic()
                    .withHint(
                            "Nothing has run. Make the folder writable or make room, or name another with --target-path.")
                    .toException(e);
        }
        return new RunJournal(file, lock);
    }

    /** Notes how a node ended, and passes the outcome on. */
    public synchronized NodeOutcome note(String id, NodeOutcome outcome) {
        if (lock != null && !hasGap) {
            try {
                String line = Json.text(entry(id, outcome.status(), outcome.batches())) + "\n";
                Files.write(file, line.getBytes(UTF_8), StandardOpenOption.APPEND);
            } catch (IOException diskFull) {
                // The node is built all the same, and a retry merely builds it again. Only the last line may be torn.
                hasGap = true;
            }
        }
        return outcome;
    }

    /** To be called once run_results.json is written. */
    public void discard() {
        try {
            if (lock != null) {
                Files.deleteIfExists(file);
            }
        } catch (IOException e) {
            throw FileFaults.cannotWrite(file, e).toException(e);
        }
    }

    @Override
    public void close() {
        if (lock != null) {
            lock.close();
        }
    }

    /** The build that was cut short in this folder, unless another command has written results since. */
    public static Optional<PreviousRun> unfinishedIn(Path folder) {
        Path file = folder.resolve(FILE);
        Path results = folder.resolve(RunResultsArtifact.FILE);
        try {
            if (!Files.exists(file)
                    || (Files.exists(results)
                            && Files.getLastModifiedTime(results).compareTo(Files.getLastModifiedTime(file)) > 0)) {
                return Optional.empty();
            }
            return Optional.of(replay(file, new String(Files.readAllBytes(file), UTF_8).split("\n", -1)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What follows the last line break is empty or torn. */
    private static PreviousRun replay(Path file, String[] lines) {
        Map<String, Object> document =
                new LinkedHashMap<>(lines.length < 2 ? Map.of() : Plain.map(Json.parse(file.toString(), lines[0])));
        if (!Long.valueOf(FORMAT).equals(document.get("format"))) {
            throw Diagnostic.of(
                            ArtifactErrorCode.JOURNAL_UNREADABLE, file + " is not in a format that this release reads")
                    .withHint("Run the interrupted command again instead of retrying it.")
                    .toException();
        }
        List<@Nullable Object> entries = new ArrayList<>(Plain.list(document.get("results")));
        for (int i = 1; i < lines.length - 1; i++) {
            entries.add(Json.parse(file.toString(), lines[i]));
        }
        Map<String, @Nullable Object> latest = new LinkedHashMap<>();
        entries.forEach(entry -> latest.put(String.valueOf(Plain.map(entry).get("unique_id")), entry));
        document.put("results", new ArrayList<>(latest.values()));
        return new PreviousRun(document);
    }

    private static Map<String, Object> entry(String id, NodeStatus status, @Nullable BatchResults batches) {
        return Plain.mapOf(
                "unique_id", id, "status", status.text(), "batch_results", RunResultsArtifact.batches(batches));
    }
}
