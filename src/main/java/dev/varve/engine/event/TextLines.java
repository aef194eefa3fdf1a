package dev.varve.engine.event;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Lines for people. Detailed ones have the level, the thread and the microseconds too. */
public record TextLines(Style style, boolean detailed, Mask secrets) implements LineFormat {
    @Override
    public String line(Event event, @Nullable NodeInfo node, Instant time) {
        String message = secrets.mask(event.message(style));
        if (!detailed) {
            return event.isOutput() ? message : Times.clock(time) + "  " + message;
        }
        String level = event.level().label();
        return Times.preciseClock(time) + " [" + level + " ".repeat(5 - level.length()) + "] [" + Threads.currentName()
                + "]: " + message;
    }
}
