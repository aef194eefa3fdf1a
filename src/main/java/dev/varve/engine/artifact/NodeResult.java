package dev.varve.engine.artifact;

import dev.varve.engine.event.NodeEvents;
import dev.varve.engine.event.Threads;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.NodeStatus;
import dev.varve.format.Plain;
import dev.varve.project.artifact.Compilation;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How one node, hook or operation ended.
 *
 * @param compilation null unless it got as far as being compiled
 */
public record NodeResult(
        Resource node,
        NodeOutcome outcome,
        List<Timing> timing,
        String thread,
        double seconds,
        @Nullable Compilation compilation)
        implements NodeEvents.Outcome {

    /** The result of a node that was never started. */
    public static NodeResult skipped(Resource node, @Nullable String reason) {
        return new NodeResult(
                node, NodeOutcome.of(NodeStatus.SKIPPED, reason), List.of(), Threads.currentName(), 0, null);
    }

    public NodeStatus status() {
        return outcome.status();
    }

    @Override
    public NodeEvents.Ending ending() {
        return new NodeEvents.Ending(status().text(), Objects.requireNonNullElse(outcome.message(), ""), seconds);
    }

    @Override
    public long failures() {
        return Objects.requireNonNullElse(outcome.failures(), 0L);
    }

    @Override
    public boolean failed() {
        return switch (status()) {
            case ERROR, FAIL, RUNTIME_ERROR, PARTIAL_SUCCESS -> true;
            case SUCCESS, PASS, WARN, SKIPPED, NO_OP -> false;
        };
    }

    /** A model can let what reads it run on its earlier rows. */
    public boolean stopsDependents() {
        return failed()
                && !(node.type() == ResourceType.MODEL
                        && "continue".equals(node.config().get("on_error")));
    }

    /** Whether the command cannot be said to have succeeded. Nothing is lost when an exposure is skipped. */
    public boolean spoilsRun() {
        return failed() || (status() == NodeStatus.SKIPPED && node.type() != ResourceType.EXPOSURE);
    }

    public List<Map<String, Object>> timingMaps() {
        List<Map<String, Object>> maps = new ArrayList<>();
        for (Timing stretch : timing) {
            maps.add(stretch.toMap());
        }
        return maps;
    }

    @Override
    public Map<String, Object> forLog() {
        return Plain.mapOf(
                "adapter_response", outcome.adapterResponse(),
                "execution_time", seconds,
                "message", ending().message(),
                "num_failures", failures(),
                "status", status().text(),
                "thread", thread,
                "timing_info", timingMaps());
    }
}
