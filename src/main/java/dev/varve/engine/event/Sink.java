package dev.varve.engine.event;

import org.jspecify.annotations.Nullable;

/** Takes every event of an invocation, from any thread. */
@FunctionalInterface
public interface Sink {
    void write(Event event, @Nullable NodeInfo node);

    default void close() {}
}
