package dev.varve.engine.history.command;

import dev.varve.diagnostic.Suggestions;
import dev.varve.diagnostic.VarveException;
import dev.varve.engine.context.Templates;
import dev.varve.engine.database.NodeSession;
import dev.varve.engine.history.SnapshotJob;
import dev.varve.engine.history.SnapshotRules;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.materialize.Build;
import dev.varve.engine.run.Workspace;
import dev.varve.history.HistoryErrorCode;
import dev.varve.project.manifest.Ref;
import dev.varve.project.manifest.Snapshot;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** The project's snapshots, as a command finds and opens them. */
record Snapshots(Workspace workspace, Templates templates) {
    Snapshots(Workspace workspace) {
        this(workspace, workspace.templates(List.of()));
    }

    /** Does a command's work on the snapshot that it names. */
    static boolean withNamed(Invocation invocation, Work work) {
        try (Workspace workspace = Workspace.open(invocation)) {
            Snapshots snapshots = new Snapshots(workspace);
            Snapshot snapshot = snapshots.named(invocation.flags().requiredText(HistoryFlags.NAME));
            return snapshots.attempt(snapshot, job -> {
                work.run(snapshots, job);
                return true;
            });
        }
    }

    interface Work {
        void run(Snapshots snapshots, SnapshotJob job);
    }

    List<Snapshot> all() {
        return workspace.manifest().all(Snapshot.class);
    }

    /** By name, or as {@code package.name}. */
    Snapshot named(String name) {
        if (workspace.manifest().find("snapshot." + name) instanceof Snapshot qualified) {
            return qualified;
        }
        if (workspace.manifest().resolve(Ref.to(name), workspace.manifest().projectName()) instanceof Snapshot found) {
            return found;
        }
        List<String> names = all().stream().map(Snapshot::name).toList();
        throw HistoryErrorCode.SNAPSHOT_INVALID_ARGUMENT.refusal(
                "The project has no snapshot '" + name + "'.",
                Suggestions.hint(name, names, "`varve ls --resource-type snapshot` lists them."));
    }

    /**
     * Does work on a session of its own, and rolls back what it does not commit. A refusal that is about the table is
     * reported, as a failure of the work; a fault in the command line or the settings ends the command.
     */
    boolean attempt(Snapshot snapshot, Predicate<SnapshotJob> work) {
        try {
            return open(snapshot, work::test);
        } catch (VarveException failure) {
            if (!(failure.code() instanceof HistoryErrorCode)
                    || failure.code() == HistoryErrorCode.SNAPSHOT_INVALID_ARGUMENT) {
                throw failure;
            }
            workspace.invocation().events().error(failure.diagnostic().render());
            return false;
        }
    }

    /** Like {@link #attempt}, and leaves every refusal to the caller. */
    <T> T open(Snapshot snapshot, Function<SnapshotJob, T> work) {
        SnapshotRules.validate(workspace.manifest(), List.of(snapshot.uniqueId()));
        workspace.database().open();
        try (NodeSession session = workspace.database().session(snapshot.uniqueId())) {
            SnapshotJob job = new SnapshotJob(
                    new Build(snapshot, templates.forNode(snapshot, session), session, workspace.invocation()));
            return job.naming(() -> work.apply(job));
        }
    }
}
