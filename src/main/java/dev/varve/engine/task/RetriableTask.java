package dev.varve.engine.task;

import dev.varve.engine.artifact.PreviousRun;
import dev.varve.engine.invocation.Invocation;
import org.jspecify.annotations.Nullable;

/** A task whose run_results.json {@code retry} can take up. */
public interface RetriableTask extends Task {
    /** Runs what is selected or, given an earlier run, what that left unfinished. */
    boolean run(Invocation invocation, @Nullable PreviousRun previous);

    @Override
    default boolean run(Invocation invocation) {
        return run(invocation, null);
    }
}
