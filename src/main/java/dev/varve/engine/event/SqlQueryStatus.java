package dev.varve.engine.event;

import java.util.Map;

/** The warehouse's answer to the statement that this thread sent last. */
public record SqlQueryStatus(String status, double seconds) implements Event {
    @Override
    public String name() {
        return "SQLQueryStatus";
    }

    @Override
    public String code() {
        return "E017";
    }

    @Override
    public Level level() {
        return Level.DEBUG;
    }

    @Override
    public String message(Style style) {
        return "SQL status: " + status + " in " + Times.decimal(seconds, 3) + " seconds";
    }

    @Override
    public Map<String, ?> data() {
        return Map.of("status", status, "elapsed", seconds, "query_id", "");
    }
}
