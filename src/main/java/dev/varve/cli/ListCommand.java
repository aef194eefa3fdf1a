package dev.varve.cli;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.select.ListTask;
import dev.varve.engine.task.Task;
import java.util.List;

final class ListCommand implements Command {
    @Override
    public String name() {
        return "list";
    }

    @Override
    public List<String> aliases() {
        return List.of("ls");
    }

    @Override
    public String summary() {
        return "Print the resources that a selection matches.";
    }

    @Override
    public String example() {
        return "varve ls -q --select tag:nightly+ --output name";
    }

    @Override
    public List<Flag> flags() {
        return List.of(
                NodeFlags.SELECT.spelled("-s"),
                NodeFlags.EXCLUDE,
                NodeFlags.SELECTOR,
                NodeFlags.RESOURCE_TYPES,
                NodeFlags.EXCLUDE_RESOURCE_TYPES,
                ListTask.MODELS,
                ListTask.OUTPUT,
                ListTask.OUTPUT_KEYS);
    }

    @Override
    public Task task() {
        return new ListTask();
    }
}
