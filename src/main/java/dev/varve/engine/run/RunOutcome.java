package dev.varve.engine.run;

import dev.varve.engine.artifact.NodeResult;
import dev.varve.engine.artifact.Timing;
import dev.varve.engine.event.Threads;
import dev.varve.engine.event.Times;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.project.artifact.Compilation;
import dev.varve.project.manifest.Resource;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of a run.
 *
 * @param results of hooks and nodes, in the order in which they finished
 * @param ephemeral those of ephemeral models, which are compiled and not counted
 */
public record RunOutcome(List<NodeResult> results, List<NodeResult> ephemeral, double seconds) {
    /** The outcome of one thing that ran outside any graph and has just ended. */
    public static RunOutcome ofOne(
            Resource subject, NodeOutcome outcome, Instant startedAt, @Nullable Compilation compilation) {
        Instant now = Instant.now();
        double seconds = Times.secondsBetween(startedAt, now);
        List<Timing> timing =
                List.of(new Timing("compile", startedAt, startedAt), new Timing("execute", startedAt, now));
        return new RunOutcome(
                List.of(new NodeResult(subject, outcome, timing, Threads.currentName(), seconds, compilation)),
                List.of(),
                seconds);
    }

    public boolean succeeded() {
        for (NodeResult result : results) {
            if (result.spoilsRun()) {
                return false;
            }
        }
        return ephemeralFailures().isEmpty();
    }

    List<NodeResult> ephemeralFailures() {
        List<NodeResult> failures = new ArrayList<>();
        for (NodeResult result : ephemeral) {
            if (result.failed()) {
                failures.add(result);
            }
        }
        return failures;
    }
}
