package dev.varve.cli;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.task.InitTask;
import dev.varve.engine.task.Task;
import java.util.List;

final class InitCommand implements Command {
    @Override
    public String name() {
        return "init";
    }

    @Override
    public String summary() {
        return "Start a small project that builds on DuckDB.";
    }

    @Override
    public String example() {
        return "varve init shop";
    }

    @Override
    public List<Flag> flags() {
        return List.of(InitTask.NAME, InitTask.SKIP_PROFILE_SETUP);
    }

    @Override
    public Task task() {
        return new InitTask();
    }

    @Override
    public boolean keepsLog() {
        return false;
    }
}
