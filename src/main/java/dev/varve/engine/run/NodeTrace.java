package dev.varve.engine.run;

import dev.varve.engine.artifact.NodeResult;
import dev.varve.engine.artifact.Timing;
import dev.varve.engine.context.Templates;
import dev.varve.engine.event.NodeEvents;
import dev.varve.engine.event.NodeInfo;
import dev.varve.engine.event.Threads;
import dev.varve.engine.event.Times;
import dev.varve.engine.invocation.Events;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.NodeStatus;
import dev.varve.format.Plain;
import dev.varve.project.manifest.Group;
import dev.varve.project.manifest.Location;
import dev.varve.project.manifest.Manifest;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.Source;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Follows one node on its thread: it times the stages and tells the log where the node is. */
public final class NodeTrace {
    private final Resource node;
    private final Events events;
    private final Instant startedAt = Instant.now();
    private NodeInfo info;
    private @Nullable Instant compiledAt;

    NodeTrace(Resource node, Workspace workspace) {
        this.node = node;
        this.events = workspace.invocation().events();
        this.info = new NodeInfo(identity(node), group(node, workspace.manifest()), "started", startedAt, null);
        events.attributeTo(info);
    }

    /** Ends the node's compile time, unless that has ended already. */
    public void compiled() {
        if (compiledAt == null) {
            compiledAt = Instant.now();
            enter(NodeEvents.Stage.EXECUTING, "executing");
        }
    }

    void enter(NodeEvents.Stage stage, String status) {
        info = info.withStatus(status);
        events.attributeTo(info);
        events.emit(new NodeEvents.NodeStage(stage, node.uniqueId()));
    }

    NodeResult finish(NodeOutcome outcome, Templates templates) {
        Instant now = Instant.now();
        events.attributeTo(info.finished(outcome.status().text()));
        List<Timing> timing;
        if (outcome.status() == NodeStatus.SKIPPED) {
            timing = List.of();
        } else if (compiledAt == null && outcome.status() == NodeStatus.ERROR) {
            timing = List.of(new Timing("compile", startedAt, now));
        } else {
            Instant boundary = Objects.requireNonNullElse(compiledAt, startedAt);
            timing = List.of(new Timing("compile", startedAt, boundary), new Timing("execute", boundary, now));
        }
        double seconds = timing.isEmpty() ? 0 : Times.secondsBetween(startedAt, now);
        return new NodeResult(
                node,
                outcome,
                timing,
                Threads.currentName(),
                seconds,
                templates.compilations().get(node.uniqueId()));
    }

    /** Makes the following events of this thread about a node that has finished. */
    static void recall(NodeResult result, Workspace workspace) {
        List<Timing> timing = result.timing();
        Instant start = timing.isEmpty() ? Instant.now() : timing.get(0).startedAt();
        Instant end = timing.isEmpty() ? start : timing.get(timing.size() - 1).completedAt();
        Resource node = result.node();
        NodeInfo info = new NodeInfo(
                identity(node),
                group(node, workspace.manifest()),
                result.status().text(),
                start,
                end);
        workspace.invocation().events().attributeTo(info);
    }

    private static Map<String, Object> group(Resource node, Manifest manifest) {
        if (node.group() == null
                || !(manifest.find("group." + node.packageName() + "." + node.group()) instanceof Group group)) {
            return Map.of();
        }
        Map<String, Object> owner = new TreeMap<>(group.owner());
        owner.values().removeIf(Objects::isNull);
        return Plain.mapOf("name", group.name(), "owner", owner, "package_name", group.packageName());
    }

    private static Map<String, Object> identity(Resource resource) {
        Location location = resource instanceof Node node
                ? node.location()
                : resource instanceof Source source ? source.location() : new Location(null, "", "", null);
        return Plain.mapOf(
                "unique_id", resource.uniqueId(),
                "node_name", resource.name(),
                "node_path", resource.path(),
                "resource_type", resource.type().key(),
                "materialized", resource.config().materialized(),
                "meta", resource.meta(),
                "node_checksum",
                        resource instanceof Node node ? node.code().checksum().checksum() : "",
                "node_relation",
                        Plain.mapOf(
                                "alias", location.identifier(),
                                "database", Objects.requireNonNullElse(location.database(), ""),
                                "relation_name", Objects.requireNonNullElse(location.relationName(), ""),
                                "schema", location.schema()));
    }
}
