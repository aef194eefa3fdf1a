package dev.varve.cli;

import dev.varve.engine.contract.GenerateTask;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.task.Task;
import java.util.List;

final class ContractGenerateCommand implements Command {
    @Override
    public String name() {
        return "contract generate";
    }

    @Override
    public String summary() {
        return "Print a contract for a model, from the real types of its query.";
    }

    @Override
    public String example() {
        return "varve contract generate orders";
    }

    @Override
    public List<Flag> flags() {
        return List.of(GenerateTask.MODEL);
    }

    @Override
    public Task task() {
        return new GenerateTask();
    }

    @Override
    public boolean printsData() {
        return true;
    }
}
