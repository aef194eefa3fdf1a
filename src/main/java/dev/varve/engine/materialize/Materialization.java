package dev.varve.engine.materialize;

/** One way of turning a compiled node into a relation or a verdict. One instance serves every thread. */
public interface Materialization {
    /** Commits what it wants to keep. Whatever is uncommitted when it throws is rolled back. */
    NodeOutcome run(Build build);
}
