package dev.varve.engine.task;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.engine.context.CompiledSql;
import dev.varve.engine.event.NodeOutput;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.engine.invocation.InvocationErrorCode;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.NodeStatus;
import dev.varve.engine.run.GraphRun;
import dev.varve.engine.run.NodeLines;
import dev.varve.engine.run.RunOutcome;
import dev.varve.engine.run.RunPlan;
import dev.varve.engine.run.Workspace;
import dev.varve.project.artifact.Compilation;
import dev.varve.project.graph.RunQueue;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@code compile} and {@code show} have in common: they take a query from the command line or nodes of the project, and change nothing. */
public final class NodeQuery {
    public static final Flag INLINE =
            Flag.of(Flag.Kind.TEXT, "inline", "SQL with Jinja to use instead of selected nodes.");
    public static final Flag OUTPUT = Flag.of(Flag.Kind.TEXT, "output", "The form of what is printed.")
            .oneOf("text", "json")
            .orElse("text");

    private NodeQuery() {}

    /** The text of {@code --inline}, which no selection may accompany. */
    static @Nullable String inline(Flags flags) {
        String sql = flags.text(INLINE);
        if (sql != null && (!flags.list(NodeFlags.SELECT).isEmpty() || flags.text(NodeFlags.SELECTOR) != null)) {
            throw Diagnostic.of(
                            InvocationErrorCode.CONFLICTING_FLAGS,
                            "--inline cannot be given with --select or --selector")
                    .toException();
        }
        return sql;
    }

    static GraphRun over(Workspace workspace, Set<String> selected) {
        return new GraphRun(
                workspace, new RunPlan(selected, RunQueue.Order.DEPENDENCIES, RunPlan.Purpose.COMPILE, NodeLines.NONE));
    }

    /** Whether {@code --select} has the node's own name, and not only reaches it through the graph, a tag or a folder. */
    static boolean isNamed(Resource node, Flags flags) {
        for (String criterion : flags.list(NodeFlags.SELECT)) {
            if (List.of(criterion.split("[^\\p{L}\\p{N}_-]")).contains(node.name())) {
                return true;
            }
        }
        return false;
    }

    static NodeOutput.Subject subject(Resource node, boolean inline, Flags flags) {
        return subject(node.label(), node.uniqueId(), inline, flags);
    }

    static NodeOutput.Subject subject(String name, String uniqueId, boolean inline, Flags flags) {
        return new NodeOutput.Subject(
                name, uniqueId, inline, "json".equals(flags.text(OUTPUT)), flags.isOn(GlobalFlags.QUIET));
    }

    /** The record of an inline query, which is in no graph and so runs by itself. */
    static RunOutcome inlineRun(Node query, CompiledSql compiled, Instant startedAt) {
        Compilation compilation = new Compilation(compiled.sql(), compiled.ctes(), null, null);
        return RunOutcome.ofOne(query, NodeOutcome.of(NodeStatus.SUCCESS, null), startedAt, compilation);
    }
}
