package dev.varve.engine.run;

import dev.varve.diagnostic.VarveException;
import dev.varve.engine.artifact.NodeResult;
import dev.varve.engine.context.NodeContext;
import dev.varve.engine.context.Templates;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.event.HookEvents;
import dev.varve.engine.event.NodeEvents.Place;
import dev.varve.engine.invocation.Events;
import dev.varve.engine.invocation.Failures;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.NodeStatus;
import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.jinja.Tuple;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Operation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The on-run-start and on-run-end hooks of the packages, by name, and then of the root project. SQL that fails is that
 * hook's error. A template that fails ends the command, which is how projects guard against a run.
 */
final class RunHooks {
    private final Workspace workspace;
    private final Templates templates;
    private final Events events;

    RunHooks(Workspace workspace, Templates templates) {
        this.workspace = workspace;
        this.templates = templates;
        this.events = workspace.invocation().events();
    }

    /** Adds the hooks' results to those of the run. */
    void runStart(List<NodeResult> results) {
        List<Operation> hooks = hooks(Operation.Phase.START);
        run(hooks, Map.of(), results);
        if (!hooks.isEmpty()) {
            events.blankLine();
        }
    }

    /** The hooks see the results of nodes, and of start hooks only where they failed. */
    void runEnd(List<NodeResult> before, List<NodeResult> all) {
        List<Operation> hooks = hooks(Operation.Phase.END);
        if (hooks.isEmpty()) {
            return;
        }
        List<ResultObject> results = new ArrayList<>();
        Set<String> schemas = new LinkedHashSet<>();
        Set<Tuple> databaseSchemas = new LinkedHashSet<>();
        for (NodeResult result : before) {
            if (!(result.node() instanceof Operation) || result.failed()) {
                results.add(new ResultObject(result, templates));
            }
            boolean built = result.status() == NodeStatus.PARTIAL_SUCCESS || !result.spoilsRun();
            if (built && result.node() instanceof Node node && GraphRun.hasRelation(node)) {
                schemas.add(node.schema());
                databaseSchemas.add(Tuple.of(node.database(), node.schema()));
            }
        }
        events.blankLine();
        run(
                hooks,
                Map.of(
                        "results",
                        results,
                        "schemas",
                        new ArrayList<>(schemas),
                        "database_schemas",
                        new ArrayList<>(databaseSchemas)),
                all);
    }

    private List<Operation> hooks(Operation.Phase phase) {
        Manifest manifest = workspace.manifest();
        List<Operation> hooks = new ArrayList<>();
        for (Operation hook : manifest.all(Operation.class)) {
            if (hook.phase() == phase) {
                hooks.add(hook);
            }
        }
        if (hooks.size() > 1) {
            hooks.sort(
                    Comparator.comparing((Operation hook) -> hook.packageName().equals(manifest.projectName()))
                            .thenComparing(Operation::packageName)
                            .thenComparingInt(Operation::index));
        }
        return hooks;
    }

    /** The hooks of a phase share a connection, and those after a failed one are skipped. */
    private void run(List<Operation> hooks, Map<String, Object> names, List<NodeResult> results) {
        try (NodeSession session = workspace.database().session("master")) {
            session.clearTransaction();
            boolean failed = false;
            for (int i = 0; i < hooks.size(); i++) {
                Operation hook = hooks.get(i);
                Place place = new Place(i + 1, hooks.size());
                String label = hook.packageName() + "." + hook.phase().key() + "." + i;
                NodeTrace trace = new NodeTrace(hook, workspace);
                NodeOutcome outcome = new NodeOutcome(NodeStatus.SKIPPED, label + " skipped", Map.of(), 1L, null);
                if (!failed) {
                    String sql = compile(hook, session, names);
                    events.emit(new HookEvents.LogHookStartLine(place, label));
                    trace.compiled();
                    outcome = execute(hook, label, session, sql);
                }
                NodeResult result = trace.finish(outcome, templates);
                events.emit(
                        new HookEvents.LogHookEndLine(place, label, ProgressLines.ending(outcome, result.seconds())));
                failed |= result.failed();
                results.add(result);
            }
        } finally {
            events.attributeTo(null);
        }
    }

    private String compile(Operation hook, NodeSession session, Map<String, Object> names) {
        NodeContext context = templates.forNode(hook, session);
        names.forEach(context::set);
        return statement(workspace
                .invocation()
                .cancellation()
                .interrupting(context::compileAndWrite)
                .sql());
    }

    private NodeOutcome execute(Operation hook, String label, NodeSession session, String sql) {
        try {
            if (!sql.isBlank()) {
                session.execute(sql, false);
            }
            return new NodeOutcome(NodeStatus.SUCCESS, label + " passed", Map.of(), 0L, null);
        } catch (VarveException e) {
            String reason = Failures.describe(e, workspace.invocation())
                    .orAt(hook.position())
                    .render();
            return new NodeOutcome(NodeStatus.ERROR, label + " failed, error:\n " + reason, Map.of(), 1L, null);
        }
    }

    /** Macros such as {@code after_commit} render to a hook written as JSON. */
    private static String statement(String rendered) {
        if (rendered.strip().startsWith("{")
                && Plain.map(Json.parse("the hook", rendered)).get("sql") instanceof String sql) {
            return sql;
        }
        return rendered;
    }
}
