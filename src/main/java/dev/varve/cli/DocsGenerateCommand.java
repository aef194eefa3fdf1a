package dev.varve.cli;

import dev.varve.engine.catalog.GenerateTask;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.task.Task;
import java.util.List;

final class DocsGenerateCommand implements Command {
    @Override
    public String name() {
        return "docs generate";
    }

    @Override
    public String summary() {
        return "Compile the project, and write catalog.json and the explorer.";
    }

    @Override
    public String example() {
        return "varve docs generate --no-compile";
    }

    @Override
    public List<Flag> flags() {
        return NodeFlags.selecting(GenerateTask.COMPILE, GenerateTask.EMPTY_CATALOG, GenerateTask.STATIC);
    }

    @Override
    public Task task() {
        return new GenerateTask();
    }
}
