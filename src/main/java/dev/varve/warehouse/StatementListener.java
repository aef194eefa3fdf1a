package dev.varve.warehouse;

import java.time.Duration;

/** Observes every statement of a session, on the thread that runs it. */
public interface StatementListener {
    StatementListener NONE = new StatementListener() {};

    default void started(String sql) {}

    default void finished(StatementStatus status, Duration elapsed) {}
}
