package dev.varve.engine.materialize;

import dev.varve.diagnostic.VarveException;
import dev.varve.engine.context.Batch;
import dev.varve.engine.context.LoadedProject;
import dev.varve.engine.context.NodeContext;
import dev.varve.engine.context.Templates;
import dev.varve.engine.invocation.GlobalFlags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.invocation.TimeWindow;
import dev.varve.engine.materialize.NodeObserver.BatchPlace;
import dev.varve.jinja.Callable;
import dev.varve.project.manifest.MacroIndex;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.warehouse.RelationKind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a model once for each period of event time, in order, and each in a transaction of its own. */
final class Microbatch {
    private final Build whole;
    private final NodeObserver observer;
    private final Templates templates;
    private final BatchPlan plan;

    Microbatch(Build whole, Templates templates, Retry retry, NodeObserver observer) {
        this.whole = whole;
        this.templates = templates;
        this.observer = observer;
        boolean incremental = whole.exists(RelationKind.TABLE) && !whole.isFullRefresh();
        this.plan = BatchPlan.of(whole.node(), incremental, whole.invocation().flags(), retry);
    }

    /** A project's own strategy of that name gets the whole query at once, unless the project asks for batches. */
    static boolean appliesTo(Node node, LoadedProject project) {
        if (!node.config().materialized().equals("incremental")
                || !"microbatch".equals(node.config().string("incremental_strategy"))) {
            return false;
        }
        MacroIndex macros = project.manifest().macros();
        return project.settings().flag("require_batched_execution_for_custom_microbatch_strategy", false)
                || macros.packages().stream()
                        .map(name -> macros.find(name, "get_incremental_microbatch_sql"))
                        .allMatch(strategy -> strategy == null || macros.isBuiltIn(strategy));
    }

    NodeOutcome run(Materialization materialization) {
        List<TimeWindow> successful = new ArrayList<>();
        List<TimeWindow> failed = new ArrayList<>();
        String firstError = null;
        for (TimeWindow window : plan.windows()) {
            BatchPlace batch = new BatchPlace(
                    plan.size().label(window),
                    successful.size() + failed.size() + 1,
                    plan.windows().size());
            long start = System.nanoTime();
            NodeOutcome outcome = stops(successful, failed)
                    ? NodeOutcome.of(NodeStatus.SKIPPED, "SKIPPED")
                    : attempt(window, batch, materialization);
            observer.batchFinished(batch, outcome, Duration.ofNanos(System.nanoTime() - start));
            (outcome.status() == NodeStatus.SUCCESS ? successful : failed).add(window);
            if (firstError == null && outcome.status() == NodeStatus.ERROR) {
                firstError = "The batch " + batch.label() + " failed: " + outcome.message();
            }
        }
        return summary(successful, failed, firstError);
    }

    /** Later batches depend on the first, which makes the table and runs the pre-hooks. */
    private boolean stops(List<TimeWindow> successful, List<TimeWindow> failed) {
        Invocation invocation = whole.invocation();
        return invocation.cancellation().isRequested()
                || (!failed.isEmpty()
                        && (successful.isEmpty() || invocation.flags().isOn(GlobalFlags.FAIL_FAST)));
    }

    private NodeOutcome attempt(TimeWindow window, BatchPlace batch, Materialization materialization) {
        observer.batchStarted(batch);
        NodeContext context = templates.forBatch(
                (Model) whole.node(), whole.session(), new Batch(batch.label(), window.start(), window.end()));
        Build build = new Build(whole.node(), context, whole.session(), whole.invocation());
        try {
            observer.compiled(context.compileAndWrite());
            if (batch.number() > 1 || !plan.built().isEmpty()) {
                // Not even --full-refresh may discard the batches before this one.
                context.set("is_incremental", (Callable) arguments -> true);
                context.set("should_full_refresh", (Callable) arguments -> false);
            }
            if (batch.number() > 1) {
                context.set("pre_hooks", new ArrayList<>());
            }
            if (batch.number() < batch.total()) {
                context.set("post_hooks", new ArrayList<>());
            }
            return materialization.run(build);
        } catch (VarveException failure) {
            whole.session().rollback();
            return NodeOutcome.of(NodeStatus.ERROR, failure.getMessage());
        }
    }

    private NodeOutcome summary(List<TimeWindow> successful, List<TimeWindow> failed, @Nullable String firstError) {
        List<TimeWindow> built = new ArrayList<>(successful);
        built.addAll(plan.built());
        BatchResults batches = new BatchResults(built, failed);
        if (failed.isEmpty()) {
            return new NodeOutcome(NodeStatus.SUCCESS, "SUCCESS", Map.of(), 0L, batches);
        }
        if (successful.isEmpty()) {
            return new NodeOutcome(
                    NodeStatus.ERROR, Objects.requireNonNullElse(firstError, "ERROR"), Map.of(), 0L, batches);
        }
        String message =
                "PARTIAL SUCCESS (" + successful.size() + "/" + plan.windows().size() + ")";
        return new NodeOutcome(NodeStatus.PARTIAL_SUCCESS, message, Map.of(), 0L, batches);
    }
}
