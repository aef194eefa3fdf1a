package dev.varve.cli;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.task.BuildTask;
import dev.varve.engine.task.Task;
import java.util.List;

final class TestCommand implements Command {
    @Override
    public String name() {
        return "test";
    }

    @Override
    public String summary() {
        return "Run data tests and unit tests.";
    }

    @Override
    public String example() {
        return "varve test --select orders --store-failures";
    }

    @Override
    public List<Flag> flags() {
        return NodeFlags.selecting(
                NodeFlags.RESOURCE_TYPES, NodeFlags.EXCLUDE_RESOURCE_TYPES, NodeFlags.STORE_FAILURES);
    }

    @Override
    public Task task() {
        return new BuildTask(BuildTask.Kind.TEST);
    }
}
