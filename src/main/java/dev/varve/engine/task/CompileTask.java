package dev.varve.engine.task;

import dev.varve.engine.artifact.PreviousRun;
import dev.varve.engine.context.CompiledSql;
import dev.varve.engine.context.Templates;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.event.NodeOutput;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.NodeStatus;
import dev.varve.engine.run.GraphRun;
import dev.varve.engine.run.RunOutcome;
import dev.varve.engine.run.Workspace;
import dev.varve.project.artifact.Compilation;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.manifest.Seed;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Renders nodes into the target folder, and prints those that were asked for by name. */
public final class CompileTask implements RetriableTask {
    public static final Flag INJECT_EPHEMERAL_CTES = Flag.of(
                    Flag.Kind.SWITCH,
                    "inject-ephemeral-ctes",
                    "Print the CTEs of ephemeral models with the SQL that reads them.")
            .orElse(true);

    private static final Set<ResourceType> TYPES = Set.of(
            ResourceType.MODEL,
            ResourceType.SEED,
            ResourceType.SNAPSHOT,
            ResourceType.TEST,
            ResourceType.ANALYSIS,
            ResourceType.FUNCTION,
            ResourceType.OPERATION);

    @Override
    public boolean run(Invocation invocation, @Nullable PreviousRun previous) {
        String inline = NodeQuery.inline(invocation.flags());
        try (Workspace workspace = Workspace.offline(invocation)) {
            if (inline == null) {
                compile(
                        workspace,
                        Selections.of(workspace, TYPES, previous),
                        node -> NodeQuery.isNamed(node, invocation.flags()));
            } else {
                compileInline(workspace, inline);
            }
            return true;
        }
    }

    /** Compiles what the flags select, writes the manifest and the results, and gives the SQL by unique id. */
    public static Map<String, Compilation> compileSelected(Workspace workspace) {
        return compile(workspace, workspace.selection().select(TYPES), node -> false);
    }

    private static Map<String, Compilation> compile(
            Workspace workspace, Set<String> selected, Predicate<Resource> printed) {
        GraphRun run = NodeQuery.over(workspace, selected);
        Map<String, CompiledSql> toPrint = new ConcurrentHashMap<>();
        RunOutcome outcome = run.run((resource, trace) -> {
            if (resource instanceof Node node && !(node instanceof Seed)) {
                try (NodeSession session = workspace.database().session(node.uniqueId())) {
                    CompiledSql compiled =
                            run.templates().forNode(node, session).compileAndWrite();
                    if (printed.test(node)) {
                        toPrint.put(node.uniqueId(), compiled);
                    }
                }
            }
            trace.compiled();
            return NodeOutcome.of(NodeStatus.SUCCESS, null);
        });
        workspace.finish(outcome, run.templates());
        for (String id : selected) {
            CompiledSql compiled = toPrint.get(id);
            if (compiled != null) {
                print(workspace.invocation(), workspace.manifest().get(id), compiled, false);
            }
        }
        return run.templates().compilations();
    }

    private static void compileInline(Workspace workspace, String sql) {
        Instant start = Instant.now();
        Node query = workspace.project().inlineQuery(sql);
        Templates templates = workspace.templates(List.of(query.uniqueId()));
        CompiledSql compiled;
        try (NodeSession session = workspace.database().session(query.uniqueId())) {
            compiled = templates.forNode(query, session).compile();
        }
        workspace.finish(NodeQuery.inlineRun(query, compiled, start), templates);
        print(workspace.invocation(), query, compiled, true);
    }

    private static void print(Invocation invocation, Resource node, CompiledSql compiled, boolean inline) {
        Flags flags = invocation.flags();
        String sql = flags.isOn(INJECT_EPHEMERAL_CTES) ? compiled.sql() : compiled.body();
        invocation.events().emit(new NodeOutput.CompiledNode(NodeQuery.subject(node, inline, flags), sql));
    }
}
