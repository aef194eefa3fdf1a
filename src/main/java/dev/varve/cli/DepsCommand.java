package dev.varve.cli;

import dev.varve.engine.deps.DepsTask;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.task.Task;
import java.util.List;

final class DepsCommand implements Command {
    @Override
    public String name() {
        return "deps";
    }

    @Override
    public String summary() {
        return "Install the project's packages, at the versions in package-lock.yml.";
    }

    @Override
    public String example() {
        return "varve deps --add-package dbt-labs/dbt_utils@1.3.0";
    }

    @Override
    public List<Flag> flags() {
        return List.of(DepsTask.UPGRADE, DepsTask.LOCK, DepsTask.ADD_PACKAGE, DepsTask.SOURCE);
    }

    @Override
    public Task task() {
        return new DepsTask();
    }

    /** git may be asking for a password on the same line. */
    @Override
    public boolean showsProgress() {
        return false;
    }
}
