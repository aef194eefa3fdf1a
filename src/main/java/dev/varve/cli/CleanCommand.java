package dev.varve.cli;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.task.CleanTask;
import dev.varve.engine.task.Task;
import java.util.List;

final class CleanCommand implements Command {
    @Override
    public String name() {
        return "clean";
    }

    @Override
    public String summary() {
        return "Delete the folders that clean-targets lists.";
    }

    @Override
    public String example() {
        return "varve clean";
    }

    @Override
    public List<Flag> flags() {
        return List.of(CleanTask.PROJECT_FILES_ONLY);
    }

    @Override
    public Task task() {
        return new CleanTask();
    }

    @Override
    public boolean keepsLog() {
        return false;
    }
}
