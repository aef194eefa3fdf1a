package dev.varve.cli;

import dev.varve.engine.freshness.FreshnessTask;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.task.Task;
import java.util.List;

final class SourceFreshnessCommand implements Command {
    @Override
    public String name() {
        return "source freshness";
    }

    @Override
    public List<String> aliases() {
        return List.of("source snapshot-freshness");
    }

    @Override
    public String summary() {
        return "Check how old each source's newest row is.";
    }

    @Override
    public String example() {
        return "varve source freshness --select source:shop";
    }

    @Override
    public List<Flag> flags() {
        return NodeFlags.selecting(FreshnessTask.OUTPUT);
    }

    @Override
    public Task task() {
        return new FreshnessTask();
    }
}
