package dev.varve.engine.invocation;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The request to stop an invocation early, which any thread may make. */
public final class Cancellation {
    private final List<Runnable> actions = new ArrayList<>();
    private volatile boolean requested;

    public boolean isRequested() {
        return requested;
    }

    /** Ends the caller's work with {@code CANCELLED} if a stop was requested. */
    public void check() {
        if (requested) {
            throw Diagnostic.of(StandardErrorCode.CANCELLED, "The command was interrupted")
                    .toException();
        }
    }

    /** Runs an action when a stop is requested, or now if it has been. */
    public synchronized void onRequest(Runnable action) {
        if (requested) {
            action.run();
        } else {
            actions.add(action);
        }
    }

    /** Runs work that may be busy in a template, which notices only an interrupt of its thread. */
    public <T extends @Nullable Object> T interrupting(Supplier<T> work) {
        Runnable interrupt = Thread.currentThread()::interrupt;
        onRequest(interrupt);
        try {
            return work.get();
        } finally {
            forget(interrupt);
        }
    }

    public void interrupting(Runnable work) {
        interrupting(() -> {
            work.run();
            return true;
        });
    }

    private synchronized void forget(Runnable interrupt) {
        actions.remove(interrupt);
        if (requested) {
            // The thread goes on to write the results.
            Thread.interrupted();
        }
    }

    /** Whether some work has asked to be told, and so needs time to stop in good order. */
    public synchronized boolean isAwaited() {
        return !actions.isEmpty();
    }

    public synchronized void request() {
        requested = true;
        for (Runnable action : actions) {
            action.run();
        }
        actions.clear();
    }
}
