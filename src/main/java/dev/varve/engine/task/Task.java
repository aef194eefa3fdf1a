package dev.varve.engine.task;

import dev.varve.engine.invocation.Invocation;

/** The work of one command. */
@FunctionalInterface
public interface Task {
    /**
     * Does the work and reports it through the invocation's events.
     *
     * @return whether all of it succeeded (exit status 0) or some of it failed (1)
     * @throws VarveException if the work could not be started or carried through (2)
     */
    boolean run(Invocation invocation);
}
