package dev.varve.cli;

import dev.varve.engine.contract.CheckTask;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.task.Task;
import java.util.List;

final class ContractCheckCommand implements Command {
    @Override
    public String name() {
        return "contract check";
    }

    @Override
    public String summary() {
        return "Compare contracts with what the warehouse holds now, building nothing.";
    }

    @Override
    public String example() {
        return "varve contract check --target prod";
    }

    @Override
    public List<Flag> flags() {
        return NodeFlags.selecting(CheckTask.OUTPUT);
    }

    @Override
    public Task task() {
        return new CheckTask();
    }

    @Override
    public boolean printsData() {
        return true;
    }
}
