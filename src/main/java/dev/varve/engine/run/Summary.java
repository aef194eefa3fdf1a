package dev.varve.engine.run;

import dev.varve.engine.artifact.NodeResult;
import dev.varve.engine.event.SummaryEvents;
import dev.varve.engine.invocation.Events;
import dev.varve.engine.materialize.NodeStatus;
import dev.varve.project.artifact.Compilation;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Resource;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The close of a run: what failed and why, what warned, and the totals. */
public final class Summary {
    private final Workspace workspace;
    private final Events events;

    public Summary(Workspace workspace) {
        this.workspace = workspace;
        this.events = workspace.invocation().events();
    }

    public void report(RunOutcome run) {
        List<NodeResult> results = run.results();
        if (results.isEmpty()) {
            return;
        }
        List<NodeResult> errors = having(results, NodeStatus.ERROR, NodeStatus.FAIL, NodeStatus.RUNTIME_ERROR);
        List<NodeResult> partial = having(results, NodeStatus.PARTIAL_SUCCESS);
        List<NodeResult> warnings = having(results, NodeStatus.WARN);
        int failures = errors.size() + partial.size();
        errors.addAll(run.ephemeralFailures());
        events.blankLine();
        events.emit(new SummaryEvents.FinishedRunningStats(Counts.ran(results), run.seconds()));
        events.blankLine();
        boolean interrupted = workspace.invocation().cancellation().isRequested();
        int faults = errors.size() + (run.fault() == null || interrupted ? 0 : 1);
        events.emit(new SummaryEvents.EndOfRunSummary(faults, partial.size(), warnings.size(), interrupted));
        for (NodeResult error : errors) {
            explain(error, false);
        }
        if (!events.isSilenced("RunResultWarning")) {
            for (NodeResult warning : warnings) {
                explain(warning, true);
            }
        }
        events.blankLine();
        events.emit(new SummaryEvents.StatsLine(
                having(results, NodeStatus.SUCCESS, NodeStatus.PASS).size(),
                warnings.size(),
                failures,
                having(results, NodeStatus.SKIPPED).size(),
                having(results, NodeStatus.NO_OP).size()));
    }

    private void explain(NodeResult result, boolean warning) {
        Resource node = result.node();
        events.blankLine();
        NodeTrace.recall(result, workspace);
        events.emit(new SummaryEvents.ResultHeading(warning, node.type().key(), node.name(), node.originalFilePath()));
        events.emit(new SummaryEvents.ResultMessage(
                warning,
                Objects.requireNonNullElse(
                        result.outcome().message(), "Status: " + result.status().text())));
        Compilation compilation = result.compilation();
        if (compilation != null && compilation.compiledPath() != null) {
            events.emit(new SummaryEvents.CompiledPath(compilation.compiledPath()));
        }
        if (node instanceof DataTest test && test.relationName() != null && result.status() != NodeStatus.ERROR) {
            events.emit(new SummaryEvents.CheckNodeTestFailure(test.relationName()));
        }
        events.attributeTo(null);
    }

    private static List<NodeResult> having(List<NodeResult> results, NodeStatus... statuses) {
        List<NodeStatus> wanted = List.of(statuses);
        List<NodeResult> matching = new ArrayList<>();
        for (NodeResult result : results) {
            if (wanted.contains(result.status())) {
                matching.add(result);
            }
        }
        return matching;
    }
}
