package dev.varve.engine.run;

import dev.varve.project.graph.RunQueue;
import java.util.Set;

/** Which nodes a run takes, in what order, for what, and with which lines. */
public record RunPlan(Set<String> selected, RunQueue.Order order, Purpose purpose, NodeLines lines) {
    public enum Purpose {
        /** Creates the nodes' schemas and runs the project's hooks. */
        BUILD,
        /** Creates the nodes' schemas and runs no hooks. */
        CLONE,
        /** Runs the project's hooks and creates no schemas. */
        MEASURE,
        /** Connects, but runs no hooks and creates no schemas. */
        PREVIEW,
        /** Changes nothing, connects only if a template asks, and stops at the first error. */
        COMPILE
    }
}
