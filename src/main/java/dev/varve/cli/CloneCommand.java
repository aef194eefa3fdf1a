package dev.varve.cli;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.task.BuildTask;
import dev.varve.engine.task.Task;
import java.util.List;

final class CloneCommand implements Command {
    @Override
    public String name() {
        return "clone";
    }

    @Override
    public String summary() {
        return "Make the relations of an earlier run available in this target without building them.";
    }

    @Override
    public String example() {
        return "varve clone --state prod-artifacts";
    }

    @Override
    public List<Flag> flags() {
        return NodeFlags.selecting(NodeFlags.RESOURCE_TYPES, NodeFlags.EXCLUDE_RESOURCE_TYPES, NodeFlags.FULL_REFRESH);
    }

    @Override
    public Task task() {
        return new BuildTask(BuildTask.Kind.CLONE);
    }
}
