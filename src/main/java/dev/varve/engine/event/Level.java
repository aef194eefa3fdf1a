package dev.varve.engine.event;

import java.util.Locale;

/** How much an event matters, least first. */
public enum Level {
    DEBUG,
    INFO,
    WARN,
    ERROR,
    /** Above every event, for a log that is turned off. */
    NONE;

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
