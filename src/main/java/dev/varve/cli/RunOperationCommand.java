package dev.varve.cli;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.task.RunOperationTask;
import dev.varve.engine.task.Task;
import java.util.List;

final class RunOperationCommand implements Command {
    @Override
    public String name() {
        return "run-operation";
    }

    @Override
    public String summary() {
        return "Call a macro.";
    }

    @Override
    public String example() {
        return "varve run-operation grant_select --args '{role: reporter}'";
    }

    @Override
    public List<Flag> flags() {
        return List.of(RunOperationTask.MACRO, RunOperationTask.ARGUMENTS, NodeFlags.THREADS);
    }

    @Override
    public Task task() {
        return new RunOperationTask();
    }
}
