package dev.varve.identity.state;

import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.Session;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A session and the temporary tables that one run stages in it.
 *
 * <p>In this package a {@code String} called {@code rows} or {@code keys} is something that may follow {@code from} and
 * takes an alias: a table's name or a query in parentheses. That of {@code keys} has a column {@code id}.
 */
final class Scratch {
    private final Session session;
    private final Set<String> staged = new LinkedHashSet<>();

    Scratch(Session session) {
        this.session = session;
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

    /**
     * Stores a query's rows and gives the table's name. A purpose that comes again has its table filled anew, because a
     * loop that made new tables would use up the locks that one transaction may hold.
     */
    String stage(String purpose, String select) {
        String name = "varve__identity_" + purpose;
        if (staged.add(name)) {
            execute("create temporary table " + name + " as\n" + select);
        } else {
            execute("truncate table " + name);
            execute("insert into " + name + "\n" + select);
        }
        analyze(name);
        return name;
    }

    void analyze(String table) {
        if (dialect().supports(Ability.MANUAL_STATISTICS)) {
            execute("analyze " + table);
        }
    }

    void dropStaged() {
        for (String name : staged) {
            execute("drop table " + name);
        }
        staged.clear();
    }
}
