package dev.varve.cli;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.release.VersionsTask;
import dev.varve.engine.task.Task;
import java.util.List;

final class ContractVersionsCommand implements Command {
    @Override
    public String name() {
        return "contract versions";
    }

    @Override
    public String summary() {
        return "List each version of a model with its status and its remaining readers.";
    }

    @Override
    public String example() {
        return "varve contract versions orders";
    }

    @Override
    public List<Flag> flags() {
        return List.of(VersionsTask.MODEL, VersionsTask.OUTPUT);
    }

    @Override
    public Task task() {
        return new VersionsTask();
    }

    @Override
    public boolean printsData() {
        return true;
    }

    @Override
    public boolean keepsLog() {
        return false;
    }
}
