package dev.varve.cli;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.task.DebugTask;
import dev.varve.engine.task.Task;
import java.util.List;

final class DebugCommand implements Command {
    @Override
    public String name() {
        return "debug";
    }

    @Override
    public String summary() {
        return "Check the profile, the project file and the connection.";
    }

    @Override
    public String example() {
        return "varve debug --target prod";
    }

    @Override
    public List<Flag> flags() {
        return List.of(DebugTask.CONNECTION, DebugTask.CONFIG_DIR);
    }

    @Override
    public Task task() {
        return new DebugTask();
    }
}
