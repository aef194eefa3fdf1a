package dev.varve.identity.state;

import dev.varve.identity.work.Workbench;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Session;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A session and the tables that one run stages in it.
 *
 * <p>In this package a {@code String} called {@code rows} or {@code keys} is something that may follow {@code from} and
 * takes an alias: a table's name or a query in parentheses. That of {@code keys} has a column {@code id}.
 */
final class Scratch {
    private final Workbench bench;
    private final Session session;

    Scratch(Workbench bench) {
        this.bench = bench;
        this.session = bench.session();
    }

    Workbench bench() {
        return bench;
    }

    Session session() {
        return session;
    }

    Dialect dialect() {
        return session.dialect();
    }

    String literal(@Nullable Object value) {
        return dialect().literal(value);
    }

    void execute(String sql) {
        session.execute(sql);
    }

    /** The first row of a query, or an empty list where it has none. */
    List<@Nullable Object> first(String select) {
        List<List<@Nullable Object>> rows = session.query(select, 1).rows();
        return rows.isEmpty() ? List.of() : rows.get(0);
    }

    long count(String rows) {
        return first("select count(*) from " + rows + " counted").get(0) instanceof Number number
                ? number.longValue()
                : 0;
    }

    String stage(String purpose, String select) {
        return bench.stage(purpose, select);
    }

    String sketch(String purpose, String select) {
        return bench.sketch(purpose, select);
    }
}
