package dev.varve.engine.task;

import dev.varve.engine.context.CompiledSql;
import dev.varve.engine.context.Templates;
import dev.varve.engine.event.NodeEvents.Place;
import dev.varve.engine.event.SummaryEvents;
import dev.varve.engine.history.SnapshotMaterialization;
import dev.varve.engine.invocation.Events;
import dev.varve.engine.materialize.Materialization;
import dev.varve.engine.materialize.NodeObserver;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.NodeRunner;
import dev.varve.engine.materialize.NodeStatus;
import dev.varve.engine.materialize.Retry;
import dev.varve.engine.run.NodeTrace;
import dev.varve.engine.run.NodeWork;
import dev.varve.engine.run.ProgressLines;
import dev.varve.engine.run.Workspace;
import dev.varve.engine.seed.SeedMaterialization;
import dev.varve.engine.unittest.UnitTestRunner;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.UnitTest;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hands each node to the part of the engine that runs its kind. */
final class BuildWork implements NodeWork {
    private final Events events;
    private final ProgressLines lines;
    private final RelationNames names;
    private final NodeRunner runner;
    private final UnitTestRunner unitTests;

    BuildWork(Workspace workspace, Templates templates, ProgressLines lines, @Nullable Retry retry) {
        this.events = workspace.invocation().events();
        this.lines = lines;
        this.names = new RelationNames(workspace.database().dialect());
        Map<String, Materialization> others = new HashMap<>();
        others.put("seed", new SeedMaterialization());
        others.put("snapshot", new SnapshotMaterialization());
        this.runner = new NodeRunner(
                workspace.invocation(), workspace.project(), templates, workspace.database(), others, retry);
        this.unitTests = new UnitTestRunner(workspace.project(), templates, workspace.database());
    }

    @Override
    public NodeOutcome run(Resource resource, NodeTrace trace) {
        if (resource instanceof Node node) {
            return names.inTurn(node, () -> runner.run(node, new Observer(node, trace)));
        }
        if (resource instanceof UnitTest test) {
            return unitTests.run(test, trace::compiled);
        }
        return NodeOutcome.of(NodeStatus.NO_OP, "NO-OP");
    }

    NodeOutcome cloneFromState(Resource node, NodeTrace trace) {
        trace.compiled();
        return names.inTurn((Node) node, () -> runner.cloneFromState((Node) node));
    }

    private final class Observer implements NodeObserver {
        private final Node node;
        private final NodeTrace trace;

        Observer(Node node, NodeTrace trace) {
            this.node = node;
            this.trace = trace;
        }

        @Override
        public void compiled(@Nullable CompiledSql sql) {
            trace.compiled();
        }

        @Override
        public void batchStarted(BatchPlace batch) {
            lines.batchStarted(node, batch.label(), new Place(batch.number(), batch.total()));
        }

        @Override
        public void batchFinished(BatchPlace batch, NodeOutcome outcome, Duration elapsed) {
            lines.batchFinished(
                    node, batch.label(), new Place(batch.number(), batch.total()), outcome, elapsed.toNanos() / 1e9);
            if (outcome.status() == NodeStatus.ERROR) {
                // The model's own result only counts its batches.
                events.emit(new SummaryEvents.ResultMessage(false, String.valueOf(outcome.message())));
            }
        }
    }
}
