package dev.varve.api;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.SourcePosition;
import dev.varve.engine.event.CommandEvents.MainEncounteredError;
import dev.varve.engine.event.Mask;
import dev.varve.engine.event.NodeEvents;
import dev.varve.engine.event.Observer;
import dev.varve.engine.event.Style;
import dev.varve.engine.event.Threads;
import dev.varve.engine.invocation.Cancellation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns the engine's events into the API's, passes them to the listener, and gathers the result from them. */
final class EventRelay implements Observer {
    private static final Style PLAIN = new Style(false, 80);

    private final Consumer<? super Event> listener;
    private final Cancellation cancellation;
    private final List<Event.NodeFinished> nodes = new ArrayList<>();
    private Event.@Nullable Failure failure;
    private @Nullable Throwable thrown;

    EventRelay(Consumer<? super Event> listener, Cancellation cancellation) {
        this.listener = listener;
        this.cancellation = cancellation;
    }

    @Override
    public synchronized void see(dev.varve.engine.event.Event original, Mask secrets) {
        Event event = translate(original, secrets);
        if (event instanceof Event.NodeFinished node) {
            nodes.add(node);
        } else if (event instanceof Event.Failure fault) {
            failure = fault;
        }
        if (thrown == null) {
            try {
                listener.accept(event);
            } catch (RuntimeException | Error e) {
                thrown = e;
                // This thread may be in the middle of the very statement that is to be cancelled.
                Threads.start("Cancel", cancellation::request);
            }
        }
    }

    /** Throws what the listener threw, if it did. */
    synchronized Result result(int exitStatus) {
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        } else if (thrown instanceof Error error) {
            throw error;
        }
        return new Result(exitStatus, nodes, failure);
    }

    private static Event translate(dev.varve.engine.event.Event event, Mask secrets) {
        if (event instanceof NodeEvents.NodeStage stage && stage.stage() == NodeEvents.Stage.START) {
            return new Event.NodeStarted(stage.uniqueId());
        }
        if (event instanceof NodeEvents.NodeFinished node) {
            NodeEvents.Ending ending = node.outcome().ending();
            return new Event.NodeFinished(
                    node.uniqueId(),
                    Event.Status.valueOf(
                            ending.status().toUpperCase(Locale.ROOT).replaceAll("[ -]", "_")),
                    secrets.mask(ending.message()),
                    Duration.ofNanos(Math.round(ending.seconds() * 1e9)),
                    node.outcome().failures());
        }
        if (event instanceof MainEncounteredError error) {
            Diagnostic fault = error.diagnostic();
            SourcePosition place = fault.position();
            return new Event.Failure(
                    fault.code().name(),
                    secrets.mask(fault.render()),
                    place == null ? null : place.file(),
                    place == null ? 0 : place.line());
        }
        String text = secrets.mask(event.message(PLAIN));
        return event.isOutput()
                ? new Event.Output(text)
                : new Event.Log(Event.Level.valueOf(event.level().name()), event.name(), text);
    }
}
