package dev.varve.engine.materialize;

/** How the run of a node ended. */
public enum NodeStatus {
    SUCCESS("success"),
    ERROR("error"),
    /** Some batches of a microbatch model were built and some were not. */
    PARTIAL_SUCCESS("partial success"),
    PASS("pass"),
    WARN("warn"),
    FAIL("fail"),
    SKIPPED("skipped"),
    /** The node is selected but has nothing to run, as an exposure has not. */
    NO_OP("no-op"),
    /** The freshness of a source could not be read. */
    RUNTIME_ERROR("runtime error");

    private final String text;

    NodeStatus(String text) {
        this.text = text;
    }

    /** The spelling in artifacts, logs and templates. */
    public String text() {
        return text;
    }
}
