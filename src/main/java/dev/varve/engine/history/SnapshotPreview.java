package dev.varve.engine.history;

import dev.varve.engine.context.Templates;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.materialize.Build;
import dev.varve.engine.materialize.NodeOutcome;
import dev.varve.engine.materialize.NodeStatus;
import dev.varve.engine.run.NodeTrace;
import dev.varve.engine.run.NodeWork;
import dev.varve.engine.run.Workspace;
import dev.varve.history.Run;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;

/** The work of {@code snapshot --dry-run}: plans and checks a snapshot's run, and then rolls back. */
public record SnapshotPreview(Workspace workspace, Templates templates) implements NodeWork {
    @Override
    public NodeOutcome run(Resource resource, NodeTrace trace) {
        Node node = (Node) resource;
        try (NodeSession session = workspace.database().session(node.uniqueId())) {
            Build build = new Build(node, templates.forNode(node, session), session, workspace.invocation());
            build.context().compileAndWrite();
            trace.compiled();
            if (node.isEphemeral()) {
                return NodeOutcome.of(NodeStatus.SUCCESS, null);
            }
            SnapshotJob job = new SnapshotJob(build);
            job.refuseOverrides();
            job.warnIfMisplaced();
            job.writer().beginPreview();
            job.runHeader();
            Run run = job.naming(() -> job.history().preview(build.sql(), job.options()));
            job.warn(run.warnings());
            return SnapshotJob.outcome("dry run: ", run.counts());
        }
    }
}
