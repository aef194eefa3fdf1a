package dev.varve.engine.explorer;

import dev.varve.diagnostic.ErrorCode;

/** Why the explorer's server did not start, or did not answer. */
public enum ExplorerErrorCode implements ErrorCode {
    /** The server cannot listen on that host and port. */
    ADDRESS_UNAVAILABLE,
    /** A page's question took longer than {@code --query-timeout}. */
    QUERY_TIMED_OUT,
    /** A request is not one that the server answers. */
    REQUEST_REFUSED;

    @Override
    public Category category() {
        return Category.USAGE;
    }
}
