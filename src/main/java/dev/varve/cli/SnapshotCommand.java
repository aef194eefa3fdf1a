package dev.varve.cli;

import dev.varve.engine.history.SnapshotFlags;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.task.BuildTask;
import dev.varve.engine.task.Task;
import java.util.List;

final class SnapshotCommand implements Command {
    @Override
    public String name() {
        return "snapshot";
    }

    @Override
    public String summary() {
        return "Record what has changed in the sources of snapshots.";
    }

    @Override
    public String example() {
        return "varve snapshot --select customer_history";
    }

    @Override
    public List<Flag> flags() {
        return NodeFlags.selecting(NodeFlags.EMPTY, SnapshotFlags.DRY_RUN, SnapshotFlags.ALLOW_MASS_CHANGE);
    }

    @Override
    public Task task() {
        return new BuildTask(BuildTask.Kind.SNAPSHOT);
    }
}
