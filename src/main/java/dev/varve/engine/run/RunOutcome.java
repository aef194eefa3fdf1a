package dev.varve.engine.run;

import dev.varve.engine.artifact.NodeResult;
import java.util.ArrayList;
import java.util.List;

/**
 * What came of a run.
 *
 * @param results of hooks and nodes, in the order in which they finished
 * @param ephemeral those of ephemeral models, which are compiled and not counted
 */
public record RunOutcome(List<NodeResult> results, List<NodeResult> ephemeral, double seconds) {
    public boolean succeeded() {
        for (NodeResult result : results) {
            if (result.spoilsRun()) {
                return false;
            }
        }
        return ephemeralFailures().isEmpty();
    }

    public List<NodeResult> withEphemeral() {
        List<NodeResult> all = new ArrayList<>(ephemeral);
        all.addAll(results);
        return all;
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
