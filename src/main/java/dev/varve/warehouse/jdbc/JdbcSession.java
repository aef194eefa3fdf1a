package dev.varve.warehouse.jdbc;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.QueryResult;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.RowWriter;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.StatementListener;
import dev.varve.warehouse.StatementStatus;
import dev.varve.warehouse.TextRow;
import dev.varve.warehouse.WarehouseErrorCode;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A session on a connection in auto-commit mode. Transactions are SQL, as they are when a template sends them. */
public abstract class JdbcSession implements Session {
    private final Connection connection;
    private final Dialect dialect;
    private StatementListener listener = StatementListener.NONE;
    private volatile boolean cancelRequested;

    /** Work on the driver that counts as one statement. */
    @FunctionalInterface
    protected interface DriverCall {
        QueryResult run() throws SQLException;
    }

    protected JdbcSession(Connection connection, Dialect dialect) {
        this.connection = connection;
        this.dialect = dialect;
    }

    /** Hands SQL to the driver untouched and reads up to {@code maxRows} of the last statement's rows. */
    protected abstract QueryResult send(String sql, long maxRows) throws SQLException;

    /** Asks the database to stop the running statement. It is called from another thread. */
    protected abstract void interrupt() throws SQLException;

    /** The cause and the failing line. */
    protected abstract Diagnostic explain(SQLException failure, String sql);

    /** Whether a failed statement has left the open transaction unable to commit. */
    protected abstract boolean isAborted();

    @Override
    public Dialect dialect() {
        return dialect;
    }

    @Override
    public StatementStatus execute(String sql) {
        return query(sql, 0).status();
    }

    @Override
    public QueryResult query(String sql, long maxRows) {
        return observed(sql, () -> send(sql, maxRows));
    }

    @Override
    public <T> void write(RelationName table, Iterator<T> items, BiConsumer<T, RowWriter> asRow) {
        List<String> columns = catalog().columns(table).stream()
                .map(column -> dialect.quote(column.name()))
                .toList();
        load(table, columns, TextRow.of(items, asRow));
    }

    protected final QueryResult observed(String sql, DriverCall call) {
        listener.started(sql);
        long start = System.nanoTime();
        try {
            QueryResult result = call.run();
            listener.finished(result.status(), Duration.ofNanos(System.nanoTime() - start));
            return result;
        } catch (SQLException failure) {
            checkNotCancelled();
            throw explain(failure, sql).toException(failure);
        } finally {
            cancelRequested = false;
        }
    }

    /** For work that runs outside the database for long, such as feeding a bulk load. */
    protected final void checkNotCancelled() {
        if (cancelRequested) {
            throw Diagnostic.of(StandardErrorCode.CANCELLED, "The statement was cancelled.")
                    .toException();
        }
    }

    /** A query made fit to stand in parentheses. It starts on the same line, so that errors count lines alike. */
    protected static String subquery(String select) {
        String text = select.stripTrailing();
        return "(" + (text.endsWith(";") ? text.substring(0, text.length() - 1) : text) + "\n)";
    }

    @Override
    public ZoneId timeZone() {
        List<@Nullable Object> row = query(
                        "select current_setting('TimeZone'), cast(extract(timezone from now()) as integer)")
                .rows()
                .get(0);
        String name = String.valueOf(row.get(0));
        // Other spellings are the database's own, and some of them count offsets the other way round.
        return ZoneId.getAvailableZoneIds().contains(name)
                ? ZoneId.of(name)
                : ZoneOffset.ofTotalSeconds(Integer.parseInt(String.valueOf(row.get(1))));
    }

    @Override
    public void begin() {
        if (!isInTransaction()) {
            execute("begin");
        }
    }

    @Override
    public void commit() {
        if (isAborted()) {
            // The database would answer the commit with a silent rollback.
            rollback();
            throw Diagnostic.of(
                            WarehouseErrorCode.DATABASE_ERROR,
                            "The transaction was rolled back, because one of its statements failed.")
                    .toException();
        }
        if (isInTransaction()) {
            execute("commit");
        }
    }

    @Override
    public void rollback() {
        if (isInTransaction() && isUsable()) {
            execute("rollback");
        }
    }

    @Override
    public void cancel() {
        cancelRequested = true;
        try {
            interrupt();
        } catch (SQLException alreadyOver) {
            // The statement has ended or the connection is gone, which is what the caller wanted.
        }
    }

    @Override
    public boolean isUsable() {
        try {
            return !connection.isClosed();
        } catch (SQLException broken) {
            return false;
        }
    }

    @Override
    public void observe(StatementListener listener) {
        this.listener = listener;
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException broken) {
            // A connection that cannot be closed is gone already, and its transaction with it.
        }
    }
}
