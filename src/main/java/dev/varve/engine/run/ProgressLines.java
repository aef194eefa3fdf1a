package dev.varve.engine.run;

import dev.varve.engine.artifact.NodeResult;
import dev.varve.engine.event.BatchEvents;
import dev.varve.engine.event.Event;
import dev.varve.engine.event.LogFunctionResult;
import dev.varve.engine.event.NodeEvents;
import dev.varve.engine.event.NodeEvents.Ending;
import dev.varve.engine.event.NodeEvents.Place;
import dev.varve.engine.invocation.Events;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.NodeStatus;
import dev.varve.project.manifest.DataTest;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.Seed;
import dev.varve.project.manifest.Snapshot;
import dev.varve.project.manifest.UnitTest;
import dev.varve.project.manifest.UserFunction;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The lines of commands that build and test, in dbt's format. */
public record ProgressLines(Events events, @Nullable String defaultDatabase) implements NodeLines {
    @Override
    public void started(Resource node, Place place) {
        if (node instanceof Node || node instanceof UnitTest) {
            events.emit(new NodeEvents.LogStartLine(place, describe(node)));
        }
    }

    @Override
    public void finished(NodeResult result, Place place) {
        events.emit(result.status() == NodeStatus.SKIPPED ? skipLine(result.node(), place) : resultLine(result, place));
    }

    public void batchStarted(Node model, String batch, Place place) {
        events.emit(new BatchEvents.LogStartBatch(place, "batch " + batch + " of " + relation(model)));
    }

    public void batchFinished(Node model, String batch, Place place, NodeOutcome outcome, double seconds) {
        events.emit(new BatchEvents.LogBatchResult(
                place, "batch " + batch + " of " + relation(model), ending(outcome, seconds)));
    }

    static Ending ending(NodeOutcome outcome, double seconds) {
        return new Ending(outcome.status().text(), Objects.requireNonNullElse(outcome.message(), "OK"), seconds);
    }

    private Event resultLine(NodeResult result, Place place) {
        Resource node = result.node();
        Ending ending = ending(result.outcome(), result.seconds());
        if (node instanceof Seed seed) {
            return new NodeEvents.LogSeedResult(place, seed.schema(), seed.alias(), ending);
        }
        if (node instanceof Snapshot snapshot) {
            return new NodeEvents.LogSnapshotResult(
                    place, relation(snapshot), node.config().values(), ending);
        }
        if (node instanceof UserFunction) {
            return new LogFunctionResult(place, describe(node), ending);
        }
        if (node instanceof DataTest || node instanceof UnitTest) {
            long failures = Objects.requireNonNullElse(result.outcome().failures(), 0L);
            String attached = node instanceof DataTest test && test.generic() != null
                    ? test.generic().attachedNode()
                    : null;
            return new NodeEvents.LogTestResult(
                    place, name(node), Objects.requireNonNullElse(attached, ""), failures, ending);
        }
        return node instanceof Model
                ? new NodeEvents.LogModelResult(place, describe(node), ending)
                : new NodeEvents.LogNodeNoOpResult(place, node.type().label() + " " + node.name(), ending);
    }

    private static Event skipLine(Resource resource, Place place) {
        String schema = resource instanceof Node node ? node.schema() : "";
        String type = resource.type().key();
        String description = resource.type().isReferable()
                ? "relation " + schema + "." + resource.name()
                : type + " " + resource.name();
        return new NodeEvents.SkippingDetails(place, description, type, schema, resource.name());
    }

    private String describe(Resource node) {
        if (node instanceof Model model) {
            String kind = model.config().isMicrobatch()
                    ? "microbatch"
                    : model.config().materialized();
            return model.code().language() + " " + kind + " model " + relation(model);
        }
        if (node instanceof Seed seed) {
            return "seed file " + relation(seed);
        }
        return node.type().key() + " " + (node instanceof Snapshot snapshot ? relation(snapshot) : name(node));
    }

    private static String name(Resource node) {
        if (node instanceof UnitTest test) {
            return test.model() + "::" + test.versionedName();
        }
        return node.name();
    }

    private String relation(Node node) {
        String database = node.database();
        return (database == null || database.equals(defaultDatabase) ? "" : database + ".") + node.schema() + "."
                + node.alias();
    }
}
