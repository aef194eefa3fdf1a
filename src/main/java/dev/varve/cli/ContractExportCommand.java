package dev.varve.cli;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.release.ExportTask;
import dev.varve.engine.task.Task;
import java.util.List;

final class ContractExportCommand implements Command {
    @Override
    public String name() {
        return "contract export";
    }

    @Override
    public String summary() {
        return "Print contracts as Open Data Contract Standard v3 YAML.";
    }

    @Override
    public String example() {
        return "varve contract export orders.v2 > orders.odcs.yaml";
    }

    @Override
    public List<Flag> flags() {
        return List.of(ExportTask.MODEL);
    }

    @Override
    public Task task() {
        return new ExportTask();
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
