package dev.varve.spark;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.Catalog;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Constraints;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.QueryResult;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Row;
import dev.varve.warehouse.RowWriter;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.StatementListener;
import dev.varve.warehouse.StatementStatus;
import dev.varve.warehouse.TextRow;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A session on Spark. Every statement commits by itself, and nothing can be rolled back. */
final class SparkSession implements Session {
    private static final StatementStatus DONE = new StatementStatus(null, -1);
    private static final String STREAMING = "spark.sql.thriftServer.incrementalCollect";

    private static final Pattern TRANSACTION_CONTROL =
            Pattern.compile("(begin|commit|rollback)( transaction| work)?|start transaction.*");

    /** The statements that leave something behind in the session, such as a setting or a temporary view. */
    private static final Pattern LASTING =
            Pattern.compile("(set|reset|use|add|cache|declare|begin|execute|create( or replace)? temp(orary)?)\\b.*");

    private volatile ThriftConnection connection;
    private final SparkCatalog catalog = new SparkCatalog(this);
    private StatementListener listener = StatementListener.NONE;
    private boolean changed;

    SparkSession(ThriftConnection connection) {
        this.connection = connection;
    }

    @Override
    public Dialect dialect() {
        return SparkDialect.INSTANCE;
    }

    @Override
    public Catalog catalog() {
        return catalog;
    }

    @Override
    public Constraints constraints() {
        throw lacks("constraints in a table's definition");
    }

    @Override
    public StatementStatus execute(String sql) {
        return query(sql, 0).status();
    }

    @Override
    public QueryResult query(String sql, long maxRows) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        return new QueryResult(run(sql, sql, maxRows, rows::add), rows, DONE);
    }

    /** Runs a statement that holds rows, which stay out of the log. */
    void executeAbridged(String sql, String abridged) {
        run(sql, abridged, 0, row -> {});
    }

    private List<String> run(String sql, String logged, long maxRows, Consumer<List<@Nullable Object>> reader) {
        listener.started(logged);
        long start = System.nanoTime();
        List<Script.Statement> statements = Script.split(sql);
        for (Script.Statement statement : statements) {
            if (TRANSACTION_CONTROL.matcher(statement.opening()).matches()) {
                throw lacks("transactions, so it cannot run '" + statement.opening() + "'");
            }
            changed |= LASTING.matcher(statement.opening()).matches();
        }
        List<String> names = List.of();
        connection.resume();
        for (int i = 0; i < statements.size(); i++) {
            names = connection.run(statements.get(i), i == statements.size() - 1 ? maxRows : 0, reader);
        }
        listener.finished(DONE, Duration.ofNanos(System.nanoTime() - start));
        return names;
    }

    /** The server gathers a whole result in its own memory, unless it is told to fetch one partition at a time. */
    @Override
    public void read(String select, Consumer<Row> reader) {
        execute("set " + STREAMING + " = true");
        try {
            run(select, select, Long.MAX_VALUE, values -> reader.accept(new ListRow(values)));
        } finally {
            if (isUsable()) {
                execute("reset " + STREAMING);
            }
        }
    }

    private record ListRow(List<@Nullable Object> values) implements Row {
        @Override
        public @Nullable String text(int column) {
            return (String) values.get(column);
        }

        @Override
        public long number(int column) {
            return values.get(column) instanceof Long number ? number : 0;
        }
    }

    @Override
    public List<Column> describe(String select) {
        String text = select.stripTrailing().replaceFirst(";\\z", "");
        return SparkCatalog.columnsOf(
                query("describe query select * from (" + text + "\n)").rows());
    }

    @Override
    public long load(RelationName table, List<String> columns, Iterator<? extends List<@Nullable String>> rows) {
        List<Column> targets = describe(
                "select " + String.join(", ", columns) + " from " + dialect().render(table));
        RowBatches.Held held = new RowBatches(this).hold(targets, rows);
        execute("insert into " + dialect().render(table) + " (" + String.join(", ", columns) + ") " + held.select());
        return held.count();
    }

    @Override
    public String hold(List<Column> columns, Iterator<? extends List<@Nullable String>> rows) {
        return new RowBatches(this).hold(columns, rows).select();
    }

    @Override
    public <T> void write(RelationName table, Iterator<T> items, BiConsumer<T, RowWriter> asRow) {
        new RowBatches(this).append(table, catalog.columns(table), TextRow.of(items, asRow));
    }

    @Override
    public boolean isInTransaction() {
        return false;
    }

    @Override
    public void begin() {
        throw lacks("transactions");
    }

    @Override
    public void commit() {
        // Each statement has committed by itself.
    }

    @Override
    public void rollback() {
        // No statement is ever uncommitted.
    }

    @Override
    public void lock(RelationName name) {
        throw lacks("locks");
    }

    private static VarveException lacks(String feature) {
        return Diagnostic.of(StandardErrorCode.NOT_SUPPORTED, "Spark does not support " + feature + ".")
                .toException();
    }

    /** Spark's own {@code reset} would drop the profile's settings too, so a session that has changed is not kept. */
    @Override
    public boolean reset() {
        return isUsable() && !changed;
    }

    @Override
    public void reconnect() {
        connection.close();
        connection = connection.another();
    }

    @Override
    public ZoneId timeZone() {
        return ZoneId.of(String.valueOf(query("select current_timezone()").scalar()), ZoneId.SHORT_IDS);
    }

    @Override
    public void cancel() {
        connection.cancel();
    }

    @Override
    public boolean isUsable() {
        return connection.isOpen();
    }

    @Override
    public void observe(StatementListener listener) {
        this.listener = listener;
    }

    @Override
    public void close() {
        connection.close();
    }
}
