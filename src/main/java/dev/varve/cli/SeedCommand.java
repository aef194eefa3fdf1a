package dev.varve.cli;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.task.BuildTask;
import dev.varve.engine.task.Task;
import java.util.List;

final class SeedCommand implements Command {
    @Override
    public String name() {
        return "seed";
    }

    @Override
    public String summary() {
        return "Load the CSV files of the project into tables.";
    }

    @Override
    public String example() {
        return "varve seed --select countries";
    }

    @Override
    public List<Flag> flags() {
        return NodeFlags.selecting(NodeFlags.FULL_REFRESH, BuildTask.SHOW);
    }

    @Override
    public Task task() {
        return new BuildTask(BuildTask.Kind.SEED);
    }
}
