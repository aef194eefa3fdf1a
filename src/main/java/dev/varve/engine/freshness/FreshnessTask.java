package dev.varve.engine.freshness;

import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.artifact.NodeResult;
import dev.varve.engine.context.Templates;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.event.SummaryEvents;
import dev.varve.engine.invocation.Events;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.NodeStatus;
import dev.varve.engine.run.GraphRun;
import dev.varve.engine.run.RunOutcome;
import dev.varve.engine.run.RunPlan;
import dev.varve.engine.run.Workspace;
import dev.varve.engine.task.Task;
import dev.varve.project.graph.RunQueue;
import dev.varve.project.manifest.Freshness;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.manifest.Source;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** Measures the selected sources that have a freshness threshold. */
public final class FreshnessTask implements Task {
    public static final Flag OUTPUT = Flag.of(
                    Flag.Kind.TEXT, "output", "Where to write the results, in place of target/sources.json.")
            .spelled("-o");

    @Override
    public boolean run(Invocation invocation) {
        try (Workspace workspace = Workspace.open(invocation)) {
            GraphRun run = new GraphRun(
                    workspace,
                    new RunPlan(
                            selected(workspace),
                            RunQueue.Order.INDEPENDENT,
                            RunPlan.Purpose.MEASURE,
                            new FreshnessLines(invocation.events())));
            Map<String, Measurement> measurements = new ConcurrentHashMap<>();
            RunOutcome outcome = run.run((source, trace) -> {
                trace.compiled();
                return measure((Source) source, workspace, run.templates(), measurements);
            });
            workspace.selection().writeManifest(run.templates().compilations());
            if (invocation.flags().isOn(GlobalFlags.WRITE_JSON)) {
                String output = invocation.flags().text(OUTPUT);
                Path file = output == null
                        ? workspace.project().targetDirectory().resolve("sources.json")
                        : invocation.workingDirectory().resolve(output);
                SourcesArtifact.write(invocation, file, outcome, measurements);
            }
            report(outcome, invocation.events());
            invocation.cancellation().check();
            return outcome.conclude(invocation);
        }
    }

    private static Set<String> selected(Workspace workspace) {
        Set<String> ids = new TreeSet<>();
        for (String id : workspace.selection().select(Set.of(ResourceType.SOURCE))) {
            Freshness freshness = ((Source) workspace.manifest().get(id)).freshness();
            if (freshness != null && freshness.hasThreshold()) {
                ids.add(id);
            }
        }
        return ids;
    }

    private static NodeOutcome measure(
            Source source, Workspace workspace, Templates templates, Map<String, Measurement> measurements) {
        try (NodeSession session = workspace.database().session(source.uniqueId())) {
            Measurement measurement = Measurement.take(
                    source, templates.relationOf(source, session), templates.forSource(source, session));
            measurements.put(source.uniqueId(), measurement);
            return measurement.outcome();
        } catch (VarveException failure) {
            if (failure.code() == StandardErrorCode.CANCELLED) {
                throw failure;
            }
            return NodeOutcome.of(NodeStatus.RUNTIME_ERROR, failure.diagnostic().render());
        }
    }

    private static void report(RunOutcome outcome, Events events) {
        for (NodeResult result : outcome.results()) {
            Resource node = result.node();
            if (result.failed()) {
                events.blankLine();
                events.emit(new SummaryEvents.ResultHeading(
                        false, node.type().key(), node.name(), node.originalFilePath()));
                events.emit(new SummaryEvents.ResultMessage(
                        false, String.valueOf(result.outcome().message())));
            }
        }
        events.blankLine();
        events.emit(new FreshnessLines.FreshnessCheckComplete());
    }
}
