package dev.varve.engine.task;

import dev.varve.engine.artifact.LastRuns;
import dev.varve.engine.artifact.NodeResult;
import dev.varve.engine.artifact.PreviousRun;
import dev.varve.engine.artifact.RunJournal;
import dev.varve.engine.event.NodeOutput;
import dev.varve.engine.history.SnapshotFlags;
import dev.varve.engine.history.SnapshotPreview;
import dev.varve.engine.history.SnapshotRules;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.materialize.NodeStatus;
import dev.varve.engine.materialize.Retry;
import dev.varve.engine.run.GraphRun;
import dev.varve.engine.run.NodeLines;
import dev.varve.engine.run.NodeWork;
import dev.varve.engine.run.ProgressLines;
import dev.varve.engine.run.RunOutcome;
import dev.varve.engine.run.RunPlan;
import dev.varve.engine.run.Summary;
import dev.varve.engine.run.Workspace;
import dev.varve.project.graph.RunQueue;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.manifest.Seed;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The commands that change the warehouse node by node. They differ in which nodes they take and in what order. */
public final class BuildTask implements RetriableTask {
    public static final Flag SHOW =
            Flag.of(Flag.Kind.SWITCH, "show", "Print the first rows of each seed that was loaded.");

    private static final long SEED_ROWS_SHOWN = 10;

    public enum Kind {
        BUILD,
        RUN,
        SEED,
        SNAPSHOT,
        TEST,
        CLONE;

        private Set<ResourceType> types() {
            return switch (this) {
                case BUILD ->
                    Set.of(
                            ResourceType.MODEL,
                            ResourceType.SEED,
                            ResourceType.SNAPSHOT,
                            ResourceType.TEST,
                            ResourceType.UNIT_TEST,
                            ResourceType.FUNCTION,
                            ResourceType.EXPOSURE,
                            ResourceType.SAVED_QUERY);
                case RUN -> Set.of(ResourceType.MODEL);
                case SEED -> Set.of(ResourceType.SEED);
                case SNAPSHOT -> Set.of(ResourceType.SNAPSHOT);
                case TEST -> Set.of(ResourceType.TEST, ResourceType.UNIT_TEST);
                case CLONE -> Set.of(ResourceType.MODEL, ResourceType.SEED, ResourceType.SNAPSHOT);
            };
        }

        private RunPlan plan(Set<String> selected, NodeLines lines) {
            return switch (this) {
                case BUILD -> new RunPlan(selected, RunQueue.Order.BUILD, RunPlan.Purpose.BUILD, lines);
                case RUN, SEED, SNAPSHOT, TEST ->
                    new RunPlan(selected, RunQueue.Order.DEPENDENCIES, RunPlan.Purpose.BUILD, lines);
                case CLONE -> new RunPlan(selected, RunQueue.Order.INDEPENDENT, RunPlan.Purpose.CLONE, lines);
            };
        }
    }

    private final Kind kind;

    public BuildTask(Kind kind) {
        this.kind = kind;
    }

    @Override
    public boolean run(Invocation invocation, @Nullable PreviousRun previous) {
        try (Workspace workspace = Workspace.open(invocation)) {
            Set<String> selected = Selections.of(workspace, kind.types(), previous);
            SnapshotRules.validate(workspace.manifest(), selected);
            new RelationNames(workspace.database().dialect())
                    .check(workspace.manifest(), selected, invocation.events());
            workspace.selection().draftManifest(selected);
            Path target = workspace.project().targetDirectory();
            try (RunJournal journal = RunJournal.begin(invocation, target, selected, previous)) {
                RunOutcome outcome = run(workspace, selected, previous, journal);
                new Summary(workspace).report(outcome);
                return outcome.conclude(invocation);
            }
        }
    }

    private RunOutcome run(
            Workspace workspace, Set<String> selected, @Nullable PreviousRun previous, RunJournal journal) {
        Invocation invocation = workspace.invocation();
        Object database = workspace.project().project().target().get("database");
        ProgressLines lines = new ProgressLines(invocation.events(), Objects.toString(database, null));
        boolean dryRun = invocation.flags().isOn(SnapshotFlags.DRY_RUN);
        GraphRun run = new GraphRun(
                workspace,
                dryRun
                        ? new RunPlan(selected, RunQueue.Order.DEPENDENCIES, RunPlan.Purpose.PREVIEW, lines)
                        : kind.plan(selected, lines));
        Retry retry = previous == null ? null : new Retry(previous.partialBatches(), previous.startedAt());
        BuildWork build = new BuildWork(workspace, run.templates(), lines, retry);
        NodeWork work = dryRun
                ? new SnapshotPreview(workspace, run.templates())
                : kind == Kind.CLONE ? build::cloneFromState : build;
        RunOutcome outcome = run.run((node, trace) -> journal.note(node.uniqueId(), work.run(node, trace)));
        if (invocation.flags().isOn(SHOW) && !invocation.cancellation().isRequested()) {
            showSeeds(workspace, outcome);
        }
        workspace.finish(outcome, run.templates());
        journal.discard();
        if (!dryRun) {
            new LastRuns(workspace.project().targetDirectory()).add(invocation, outcome.results());
        }
        return outcome;
    }

    private static void showSeeds(Workspace workspace, RunOutcome outcome) {
        for (NodeResult result : outcome.results()) {
            if (result.node() instanceof Seed seed && result.status() == NodeStatus.SUCCESS) {
                NodeOutput.Subject subject =
                        NodeQuery.subject(seed, false, workspace.invocation().flags());
                ShowTask.print(workspace.invocation(), subject, ShowTask.seedRows(workspace, seed, SEED_ROWS_SHOWN));
            }
        }
    }
}
