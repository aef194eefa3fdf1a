package dev.varve.engine.event;

import java.util.Map;

/** A warning under dbt's name for it or, if it is Varve's own, under its error code. */
public record Warning(String name, String text) implements Event {
    @Override
    public String code() {
        return WarningNames.code(name);
    }

    @Override
    public Level level() {
        return Level.WARN;
    }

    @Override
    public String message(Style style) {
        return "[" + style.yellow("WARNING") + "]: " + text;
    }

    @Override
    public Map<String, ?> data() {
        return Map.of("msg", text);
    }
}
