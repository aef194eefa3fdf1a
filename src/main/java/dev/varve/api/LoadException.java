package dev.varve.api;

/** A project could not be loaded. */
public final class LoadException extends RuntimeException {
    private final Event.Failure failure;

    LoadException(Event.Failure failure) {
        super(failure.message());
        this.failure = failure;
    }

    public Event.Failure failure() {
        return failure;
    }
}
