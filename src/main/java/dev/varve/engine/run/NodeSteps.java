package dev.varve.engine.run;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.artifact.NodeResult;
import dev.varve.engine.context.Templates;
import dev.varve.engine.event.NodeEvents;
import dev.varve.engine.event.NodeEvents.Place;
import dev.varve.engine.event.NodeEvents.Stage;
import dev.varve.engine.invocation.Failures;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.NodeStatus;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Resource;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Takes one node from its start line to its result line, whatever goes wrong in between. */
final class NodeSteps implements Scheduler.Steps {
    private final Workspace workspace;
    private final Invocation invocation;
    private final Manifest manifest;
    private final Templates templates;
    private final RunPlan plan;
    private final NodeWork work;
    private final int total;
    private final AtomicBoolean failedFast = new AtomicBoolean();
    private final AtomicReference<@Nullable VarveException> firstFault = new AtomicReference<>();
    private int started;

    NodeSteps(Workspace workspace, Templates templates, RunPlan plan, NodeWork work, int total) {
        this.invocation = workspace.invocation();
        this.manifest = workspace.manifest();
        this.workspace = workspace;
        this.templates = templates;
        this.plan = plan;
        this.work = work;
        this.total = total;
    }

    static boolean isEphemeral(Resource resource) {
        return resource instanceof Model model && model.isEphemeral();
    }

    @Override
    public NodeResult run(String id) {
        Resource node = manifest.get(id);
        NodeTrace trace = new NodeTrace(node, workspace);
        trace.enter(Stage.START, "started");
        Place place = announce(node, true);
        trace.enter(Stage.COMPILING, "compiling");
        NodeOutcome outcome;
        try {
            outcome = work.run(node, trace);
        } catch (RuntimeException | StackOverflowError e) {
            Diagnostic fault = Failures.describe(e, invocation);
            firstFault.compareAndSet(null, fault.orAt(node.position()).toException(e));
            outcome = failedFast.get() && fault.code() == StandardErrorCode.CANCELLED
                    ? NodeOutcome.of(NodeStatus.SKIPPED, stopReason())
                    : NodeOutcome.of(NodeStatus.ERROR, fault.render());
        }
        return close(trace.finish(outcome, templates), place);
    }

    @Override
    public NodeResult skip(String id, String failedUpstream) {
        boolean unseen = isEphemeral(manifest.get(failedUpstream));
        return skipBecause(id, unseen ? "The ephemeral model " + failedUpstream + " did not compile" : null);
    }

    NodeResult skipBecause(String id, @Nullable String reason) {
        Resource node = manifest.get(id);
        NodeTrace trace = new NodeTrace(node, workspace);
        trace.enter(Stage.START, "started");
        return close(trace.finish(NodeOutcome.of(NodeStatus.SKIPPED, reason), templates), announce(node, false));
    }

    @Override
    public boolean stopsRun(NodeResult result) {
        boolean stops = result.failed()
                && (plan.purpose() == RunPlan.Purpose.COMPILE
                        || invocation.flags().isOn(GlobalFlags.FAIL_FAST));
        if (stops) {
            failedFast.set(true);
        }
        return stops;
    }

    /** Throws what the first node to go wrong threw, if any did. */
    void requireNoFault() {
        VarveException fault = firstFault.get();
        if (fault != null) {
            throw fault;
        }
    }

    String stopReason() {
        return invocation.cancellation().isRequested()
                ? "Skipped because the command was interrupted"
                : "Skipping due to fail_fast";
    }

    /** One at a time, so that start lines come in the order of their numbers. Ephemeral models get no lines. */
    private synchronized @Nullable Place announce(Resource node, boolean starting) {
        if (isEphemeral(node)) {
            return null;
        }
        Place place = new Place(++started, total);
        if (starting) {
            plan.lines().started(node, place);
        }
        return place;
    }

    private NodeResult close(NodeResult result, @Nullable Place place) {
        if (place != null) {
            plan.lines().finished(result, place);
        }
        invocation.events().emit(new NodeEvents.NodeFinished(result.node().uniqueId(), result));
        invocation.events().attributeTo(null);
        return result;
    }
}
