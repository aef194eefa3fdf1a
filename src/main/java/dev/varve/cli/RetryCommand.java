package dev.varve.cli;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.task.RetryTask;
import dev.varve.engine.task.Task;
import java.util.List;

final class RetryCommand implements Command {
    @Override
    public String name() {
        return "retry";
    }

    @Override
    public String summary() {
        return "Run again what failed or was skipped last time, with the same flags.";
    }

    @Override
    public String example() {
        return "varve retry --threads 2";
    }

    @Override
    public List<Flag> flags() {
        return List.of(NodeFlags.THREADS, NodeFlags.FULL_REFRESH);
    }

    @Override
    public Task task() {
        return new RetryTask();
    }
}
