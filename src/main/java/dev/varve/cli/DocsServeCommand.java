package dev.varve.cli;

import dev.varve.engine.explorer.ServeTask;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.task.Task;
import java.util.List;

final class DocsServeCommand implements Command {
    @Override
    public String name() {
        return "docs serve";
    }

    @Override
    public String summary() {
        return "Serve the explorer, with live pages for history and identities.";
    }

    @Override
    public String example() {
        return "varve docs serve --port 8001 --no-browser";
    }

    @Override
    public List<Flag> flags() {
        return ServeTask.FLAGS;
    }

    @Override
    public Task task() {
        return new ServeTask();
    }

    @Override
    public boolean isConfidential() {
        return true;
    }

    @Override
    public boolean showsProgress() {
        return false;
    }
}
