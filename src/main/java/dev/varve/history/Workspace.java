package dev.varve.history;

import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Catalog;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A session with the tables that one piece of work has staged. How they are kept, and how the work's changes come to
 * take effect together, is up to the subclass.
 *
 * <p>Throughout this package a {@code String} called {@code rows} is something that may follow {@code from} and takes
 * an alias: a table's name or a query in parentheses.
 */
abstract class Workspace {
    private final Session session;
    private final List<String> staged = new ArrayList<>();
    private final List<String> written = new ArrayList<>();

    Workspace(Session session) {
        this.session = session;
    }

    /** @param table the snapshot's */
    static Workspace of(Session session, RelationName table, Inspection inspection) {
        return session.dialect().supports(Ability.TRANSACTIONS)
                ? new TransactionWorkspace(session)
                : new JournalWorkspace(session, table, inspection);
    }

    abstract Writes writes();

    /** Reads the bookkeeping of a table, which need not exist. */
    abstract Ledger ledger(Books books, StoredTable main);

    /** Makes a table for {@link #stage}, and gives it as SQL. No other of this work has the name. */
    abstract String store(String name, String select);

    /** A source's rows, the same each time they are read. What may be costly or volatile is read once, into a copy. */
    abstract String steadyRows(SourceQuery source);

    /** Tidies up after work that failed, unless a rollback will, and gives the failure to report. */
    abstract RuntimeException abandon(RuntimeException failure);

    /** Stages rows in a table that {@link Writes#replay} may change. */
    abstract RelationName scratch(String purpose, String select);

    abstract void discard(List<String> tables);

    /** Creates an archive or a bookkeeping table. */
    abstract void create(RelationName name, List<String> definitions);

    void addColumn(StoredTable table, Column column) {
        execute("alter table " + table.sql() + " add column " + table.definition(column));
    }

    /** Adds a column that has this value in the stored rows. */
    abstract void addFilled(StoredTable table, Column column, String value);

    /** Gives the columns of these names these wider types. */
    abstract void retype(StoredTable table, List<Column> columns);

    /** Renames columns in the order given. The new names are SQL. */
    abstract void rename(StoredTable table, Map<Column, String> names);

    /** What stands in for a row id: a value that differs between any two versions that can be told apart. */
    abstract String address(List<String> key, String id, String start, String end);

    /** An aggregate: the texts joined in their order. */
    abstract String concatenated(String text);

    /** What tells the planner, at the start of a select list, that one side of a join has so many narrow rows. */
    String sizeHint(String alias, long rows) {
        return "";
    }

    boolean canRollBack() {
        return dialect().supports(Ability.TRANSACTIONS);
    }

    Terms terms() {
        return new Terms(dialect());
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
        String table = store("varve__" + purpose + "_" + staged.size(), select);
        staged.add(table);
        return table;
    }

    <T> T abandoningOnFailure(Supplier<T> work) {
        try {
            return work.get();
        } catch (RuntimeException failure) {
            throw abandon(failure);
        }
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
            discard(List.copyOf(names));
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
