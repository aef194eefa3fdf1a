package dev.varve.engine.event;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Turns an event into the text that a log holds, without the closing line break. */
public sealed interface LineFormat permits TextLines, JsonLines {
    String line(Event event, @Nullable NodeInfo node, Instant time);
}
