package dev.varve.cli;

import dev.varve.engine.demo.DemoTask;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.task.Task;
import java.util.List;

final class DemoCommand implements Command {
    @Override
    public String name() {
        return "demo";
    }

    @Override
    public String summary() {
        return "Write a small project and replay some days of its history.";
    }

    @Override
    public String example() {
        return "varve demo ~/varve-demo";
    }

    @Override
    public List<Flag> flags() {
        return List.of(DemoTask.FOLDER);
    }

    @Override
    public Task task() {
        return new DemoTask(Cli::run);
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
