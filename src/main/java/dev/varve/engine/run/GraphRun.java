package dev.varve.engine.run;

import dev.varve.diagnostic.VarveException;
import dev.varve.engine.artifact.NodeResult;
import dev.varve.engine.context.Templates;
import dev.varve.engine.database.Database;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.event.RunEvents;
import dev.varve.engine.event.Times;
import dev.varve.engine.invocation.Invocation;
import dev.varve.project.graph.RunQueue;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.UserFunction;
import dev.varve.warehouse.SchemaName;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of selected nodes: their schemas, the opening hooks, the nodes themselves and the closing hooks. */
public final class GraphRun {
    private final Workspace workspace;
    private final Invocation invocation;
    private final RunPlan plan;
    private final Templates templates;

    public GraphRun(Workspace workspace, RunPlan plan) {
        this.workspace = workspace;
        this.invocation = workspace.invocation();
        this.plan = plan;
        this.templates = workspace.templates(plan.selected());
    }

    /** The templates that the hooks use, and that the work should. */
    public Templates templates() {
        return templates;
    }

    /**
     * Every selected node gets a result, even if the run is cut short, so that {@code retry} can finish it.
     *
     * @throws VarveException if the warehouse cannot be reached, a schema cannot be created, an opening hook does not compile, or a run that only compiles meets an error
     */
    public RunOutcome run(NodeWork work) {
        if (plan.selected().isEmpty()) {
            invocation.events().warn("NothingToDo", "Nothing to do: no enabled node is selected.");
            return new RunOutcome(List.of(), List.of(), 0, null);
        }
        int total = 0;
        for (String id : plan.selected()) {
            total += NodeSteps.isEphemeral(workspace.manifest().get(id)) ? 0 : 1;
        }
        invocation.events().blankLine();
        invocation
                .events()
                .emit(new RunEvents.ConcurrencyLine(
                        workspace.threads(), workspace.project().profile().targetName(), total));
        invocation.events().blankLine();
        Instant start = Instant.now();
        unlessInterrupted(() -> invocation.cancellation().interrupting(this::prepareWarehouse));
        NodeSteps steps = new NodeSteps(workspace, templates, plan, work, total);
        List<NodeResult> results = new ArrayList<>();
        VarveException fault = null;
        if (runsHooks()) {
            fault = runBetweenHooks(steps, results);
        } else {
            results.addAll(schedule(steps));
        }
        if (plan.purpose() == RunPlan.Purpose.COMPILE) {
            invocation.cancellation().check();
            steps.requireNoFault();
        }
        return RunOutcome.of(results, Times.secondsBetween(start, Instant.now()), fault);
    }

    /** An interrupted run goes on to list its nodes as skipped. */
    private void unlessInterrupted(Runnable step) {
        try {
            step.run();
        } catch (VarveException e) {
            if (!invocation.cancellation().isRequested()) {
                throw e;
            }
        }
    }

    private boolean runsHooks() {
        return switch (plan.purpose()) {
            case BUILD -> true;
            case MEASURE -> invocation.flags().behavior("source_freshness_run_project_hooks");
            case CLONE, PREVIEW, COMPILE -> false;
        };
    }

    static boolean hasRelation(Node node) {
        return node instanceof DataTest
                ? node.relationName() != null
                : node instanceof UserFunction || (node.type().isReferable() && !node.isEphemeral());
    }

    private void prepareWarehouse() {
        if (plan.purpose() == RunPlan.Purpose.COMPILE) {
            return;
        }
        workspace.database().open();
        if (plan.purpose() == RunPlan.Purpose.BUILD || plan.purpose() == RunPlan.Purpose.CLONE) {
            prepareSchemas();
        }
    }

    /** Creates the schemas of the selected nodes, and reads what they hold in one go. */
    private void prepareSchemas() {
        Database database = workspace.database();
        Map<List<@Nullable String>, SchemaName> schemas = new LinkedHashMap<>();
        try (NodeSession session = database.session("master")) {
            for (String id : plan.selected()) {
                if (workspace.manifest().get(id) instanceof Node node && hasRelation(node)) {
                    schemas.computeIfAbsent(
                            Arrays.asList(node.database(), node.schema()),
                            key -> templates.forNode(node, session).self().schemaName());
                }
            }
            for (SchemaName schema : database.missingSchemas(schemas.values())) {
                templates.forProject(session).relations().createSchema(schema);
            }
        }
        database.readRelations(schemas.values());
    }

    /** Returns the fault of a closing hook's template, which must not cost the run its results. */
    private @Nullable VarveException runBetweenHooks(NodeSteps steps, List<NodeResult> results) {
        RunHooks hooks = new RunHooks(workspace, templates);
        unlessInterrupted(() -> hooks.runStart(results));
        boolean skipsNodes = invocation.flags().behavior("skip_nodes_if_on_run_start_fails")
                && results.stream().anyMatch(NodeResult::failed);
        if (skipsNodes) {
            for (String id : plan.selected()) {
                results.add(steps.skipBecause(id, null));
            }
        } else {
            results.addAll(schedule(steps));
        }
        try {
            invocation.cancellation().check();
            List<NodeResult> seen = new ArrayList<>(skipsNodes ? List.of() : results);
            seen.removeIf(result -> NodeSteps.isEphemeral(result.node()));
            hooks.runEnd(seen, results);
            return null;
        } catch (VarveException e) {
            return e;
        }
    }

    private List<NodeResult> schedule(NodeSteps steps) {
        Database database = workspace.database();
        RunQueue queue = workspace.selection().graph().queue(plan.selected(), plan.order());
        Scheduler scheduler = new Scheduler(queue, workspace.threads(), steps, database::cancelAll);
        invocation.cancellation().onRequest(scheduler::stop);
        List<NodeResult> results = new ArrayList<>(scheduler.run());
        Set<String> unstarted = new LinkedHashSet<>(plan.selected());
        for (NodeResult result : results) {
            unstarted.remove(result.node().uniqueId());
        }
        for (String id : unstarted) {
            results.add(NodeResult.skipped(workspace.manifest().get(id), steps.stopReason()));
        }
        if (!invocation.cancellation().isRequested()) {
            database.resume();
        }
        return results;
    }
}
