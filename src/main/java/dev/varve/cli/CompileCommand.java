package dev.varve.cli;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.task.CompileTask;
import dev.varve.engine.task.NodeQuery;
import dev.varve.engine.task.Task;
import java.util.List;

final class CompileCommand implements Command {
    @Override
    public String name() {
        return "compile";
    }

    @Override
    public String summary() {
        return "Render SQL into the target folder without running it.";
    }

    @Override
    public String example() {
        return "varve compile --select orders";
    }

    @Override
    public List<Flag> flags() {
        return NodeFlags.selecting(
                NodeQuery.INLINE,
                NodeQuery.OUTPUT,
                NodeFlags.FULL_REFRESH,
                NodeFlags.EMPTY,
                NodeFlags.INTROSPECT,
                CompileTask.INJECT_EPHEMERAL_CTES);
    }

    @Override
    public Task task() {
        return new CompileTask();
    }
}
