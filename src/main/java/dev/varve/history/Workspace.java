package dev.varve.history;

import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Catalog;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A session with the temporary tables that one piece of work has staged in it. They are made inside the work's
 * transaction, so a rollback removes them too.
 *
 * <p>Throughout this package a {@code String} called {@code rows} is something that may follow {@code from} and takes
 * an alias: a table's name or a query in parentheses.
 */
final class Workspace {
    private final Session session;
    private final List<String> staged = new ArrayList<>();
    private final List<String> written = new ArrayList<>();

    Workspace(Session session) {
        this.session = session;
    }

    Session session() {
        return session;
    }

    Dialect dialect() {
        return session.dialect();
    }

    Catalog catalog() {
        return session.catalog();
    }

    String render(RelationName name) {
        return dialect().render(name);
    }

    String literal(@Nullable Object value) {
        return dialect().literal(value);
    }

    String quote(Column column) {
        return dialect().quote(column.name());
    }

    /** The quoted names, each after {@code prefix}. */
    List<String> quote(String prefix, List<Column> columns) {
        return columns.stream().map(column -> prefix + quote(column)).toList();
    }

    /** Runs a statement and gives the number of rows that it wrote. */
    long execute(String sql) {
        written.add(sql);
        return session.execute(sql).rowCount();
    }

    /** The statements so far that staged or wrote something. */
    String script() {
        return String.join(";\n\n", written) + ";\n";
    }

    List<Row> query(String sql) {
        return session.query(sql).rows().stream().map(Row::new).toList();
    }

    Row first(String sql) {
        return query(sql).get(0);
    }

    long count(String rows, String condition) {
        return first("select count(*) from " + rows + " counted where " + condition)
                .number(0);
    }

    /** Stores a query's rows and gives the table's name. */
    String stage(String purpose, String select) {
        String name = "varve__" + purpose + "_" + staged.size();
        execute("create temporary table " + name + " as\n" + select);
        staged.add(name);
        if (dialect().supports(Ability.MANUAL_STATISTICS)) {
            session.execute("analyze " + name);
        }
        return name;
    }

    /** Runs work, then drops the tables that it staged. */
    void tidily(Runnable work) {
        int before = staged.size();
        work.run();
        dropAfter(before);
    }

    void dropStaged() {
        dropAfter(0);
    }

    private void dropAfter(int kept) {
        List<String> names = staged.subList(kept, staged.size());
        if (!names.isEmpty()) {
            execute("drop table " + String.join("; drop table ", names));
            names.clear();
        }
    }

    /** One row of a result, read by position. */
    record Row(List<@Nullable Object> values) {
        /** Null, as from a sum of no rows, is 0. */
        long number(int index) {
            return values.get(index) instanceof Number number ? number.longValue() : 0;
        }

        boolean flag(int index) {
            return Boolean.TRUE.equals(values.get(index));
        }

        @Nullable
        String textOrNull(int index) {
            return Objects.toString(values.get(index), null);
        }

        String text(int index) {
            return String.valueOf(values.get(index));
        }
    }
}
