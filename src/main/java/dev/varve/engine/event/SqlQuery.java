package dev.varve.engine.event;

import java.util.Map;

/** A statement on its way to the warehouse. {@code connection} is the id of the node that sends it, or "master". */
public record SqlQuery(String connection, String sql) implements Event {
    @Override
    public String name() {
        return "SQLQuery";
    }

    @Override
    public String code() {
        return "E016";
    }

    @Override
    public Level level() {
        return Level.DEBUG;
    }

    @Override
    public String message(Style style) {
        return "On " + connection + ": " + sql;
    }

    @Override
    public Map<String, ?> data() {
        return Map.of("conn_name", connection, "sql", sql);
    }
}
