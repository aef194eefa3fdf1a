package dev.varve.cli;

import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.NodeFlags;
import dev.varve.engine.task.NodeQuery;
import dev.varve.engine.task.ShowTask;
import dev.varve.engine.task.Task;
import java.util.List;

final class ShowCommand implements Command {
    @Override
    public String name() {
        return "show";
    }

    @Override
    public String summary() {
        return "Preview the rows of a model or a query without building anything.";
    }

    @Override
    public String example() {
        return "varve show --inline \"select * from {{ ref('orders') }}\" --limit 10";
    }

    @Override
    public List<Flag> flags() {
        return NodeFlags.selecting(
                NodeQuery.INLINE,
                ShowTask.INLINE_DIRECT,
                ShowTask.LIMIT,
                NodeQuery.OUTPUT,
                NodeFlags.FULL_REFRESH,
                NodeFlags.INTROSPECT);
    }

    @Override
    public Task task() {
        return new ShowTask();
    }
}
