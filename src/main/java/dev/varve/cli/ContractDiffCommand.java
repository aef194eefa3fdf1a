package dev.varve.cli;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.release.DiffTask;
import dev.varve.engine.task.Task;
import java.util.List;

final class ContractDiffCommand implements Command {
    @Override
    public String name() {
        return "contract diff";
    }

    @Override
    public String summary() {
        return "Find the changes that would break a model's readers. Needs no database.";
    }

    @Override
    public String example() {
        return "varve contract diff --against origin/main --output markdown";
    }

    @Override
    public List<Flag> flags() {
        return List.of(DiffTask.AGAINST, DiffTask.OUTPUT);
    }

    @Override
    public Task task() {
        return new DiffTask();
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
