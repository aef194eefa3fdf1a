package dev.varve.engine.event;

import java.util.Map;

/** Something that a command reports. Tools that read the JSON log know it by dbt's name and code. */
public interface Event {
    /** An event's type is named as dbt names it. */
    default String name() {
        return getClass().getSimpleName();
    }

    String code();

    default Level level() {
        return Level.INFO;
    }

    String message(Style style);

    /** The fields of the JSON line's {@code data}, as plain values. The log adds {@code node_info}. */
    Map<String, ?> data();

    /** Whether this is what the command was asked for: shown without a time, and under {@code --quiet} too. */
    default boolean isOutput() {
        return false;
    }
}
