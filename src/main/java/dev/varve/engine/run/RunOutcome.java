package dev.varve.engine.run;

import dev.varve.diagnostic.VarveException;
import dev.varve.engine.artifact.NodeResult;
import dev.varve.engine.artifact.Timing;
import dev.varve.engine.event.Threads;
import dev.varve.engine.event.Times;
import dev.varve.engine.invocation.Invocation;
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
 * @param ephemeralFailures those of ephemeral models that did not compile, which are in no artifact or total
 * @param fault what kept the closing hooks from running through
 */
public record RunOutcome(
        List<NodeResult> results,
        List<NodeResult> ephemeralFailures,
        double seconds,
        @Nullable VarveException fault) {
    static RunOutcome of(List<NodeResult> all, double seconds, @Nullable VarveException fault) {
        List<NodeResult> counted = new ArrayList<>();
        List<NodeResult> ephemeralFailures = new ArrayList<>();
        for (NodeResult result : all) {
            if (!NodeSteps.isEphemeral(result.node())) {
                counted.add(result);
            } else if (result.failed()) {
                ephemeralFailures.add(result);
            }
        }
        return new RunOutcome(counted, ephemeralFailures, seconds, fault);
    }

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
                seconds,
                null);
    }

    public boolean succeeded() {
        for (NodeResult result : results) {
            if (result.spoilsRun()) {
                return false;
            }
        }
        return ephemeralFailures.isEmpty() && fault == null;
    }

    /** The verdict of a task that has written its results: whether it succeeded, unless it did not even complete. */
    public boolean conclude(Invocation invocation) {
        invocation.cancellation().check();
        if (fault != null) {
            throw fault;
        }
        return succeeded();
    }
}
