package dev.varve.cli;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.task.BuildTask;
import dev.varve.engine.task.Task;
import java.util.List;

final class RunCommand implements Command {
    @Override
    public String name() {
        return "run";
    }

    @Override
    public String summary() {
        return "Build models.";
    }

    @Override
    public String example() {
        return "varve run --select staging+ --full-refresh";
    }

    @Override
    public List<Flag> flags() {
        return NodeFlags.selecting(
                NodeFlags.FULL_REFRESH,
                NodeFlags.EMPTY,
                NodeFlags.EVENT_TIME_START,
                NodeFlags.EVENT_TIME_END,
                NodeFlags.SAMPLE);
    }

    @Override
    public Task task() {
        return new BuildTask(BuildTask.Kind.RUN);
    }
}
