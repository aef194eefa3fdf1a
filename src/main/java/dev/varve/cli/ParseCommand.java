package dev.varve.cli;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.task.ParseTask;
import dev.varve.engine.task.Task;
import java.util.List;

final class ParseCommand implements Command {
    @Override
    public String name() {
        return "parse";
    }

    @Override
    public String summary() {
        return "Check the project and write manifest.json, without a database.";
    }

    @Override
    public String example() {
        return "varve parse";
    }

    @Override
    public List<Flag> flags() {
        return List.of(NodeFlags.THREADS);
    }

    @Override
    public Task task() {
        return new ParseTask();
    }
}
