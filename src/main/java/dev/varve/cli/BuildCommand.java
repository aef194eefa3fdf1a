package dev.varve.cli;

import dev.varve.engine.history.SnapshotFlags;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.task.BuildTask;
import dev.varve.engine.task.Task;
import java.util.List;

final class BuildCommand implements Command {
    @Override
    public String name() {
        return "build";
    }

    @Override
    public String summary() {
        return "Load seeds, build models and snapshots, and test each before what depends on it.";
    }

    @Override
    public String example() {
        return "varve build --select +orders --target prod";
    }

    @Override
    public List<Flag> flags() {
        return NodeFlags.selecting(
                NodeFlags.RESOURCE_TYPES,
                NodeFlags.EXCLUDE_RESOURCE_TYPES,
                NodeFlags.FULL_REFRESH,
                NodeFlags.EMPTY,
                NodeFlags.STORE_FAILURES,
                NodeFlags.EVENT_TIME_START,
                NodeFlags.EVENT_TIME_END,
                NodeFlags.SAMPLE,
                BuildTask.SHOW,
                SnapshotFlags.ALLOW_MASS_CHANGE,
                Flag.of(Flag.Kind.SWITCH, "export-saved-queries", ""),
                Flag.of(Flag.Kind.SWITCH, "include-saved-query", ""));
    }

    @Override
    public Task task() {
        return new BuildTask(BuildTask.Kind.BUILD);
    }
}
