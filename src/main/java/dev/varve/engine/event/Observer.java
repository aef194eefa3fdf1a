package dev.varve.engine.event;

/** A program that runs Varve in its own process. It sees every event, whatever the log levels, from any thread. */
@FunctionalInterface
public interface Observer {
    /** The event's texts are as they were made: {@code secrets} is for those that are passed on. */
    void see(Event event, Mask secrets);
}
