package dev.varve.duckdb;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.Catalog;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Constraints;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.QueryResult;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Row;
import dev.varve.warehouse.RowWriter;
import dev.varve.warehouse.StatementStatus;
import dev.varve.warehouse.WarehouseErrorCode;
import dev.varve.warehouse.jdbc.JdbcSession;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBChunkedResult;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBPreparedStatement;
import org.jspecify.annotations.Nullable;

/** A connection to DuckDB. The driver does not tell whether a transaction is open, so the SQL is watched for it. */
final class DuckDbSession extends JdbcSession {
    private static final Set<String> BEGINNINGS = Set.of("begin", "start");
    private static final Set<String> ENDINGS = Set.of("commit", "end", "rollback", "abort");
    private static final Set<String> LEAVE_NO_TRACE = Set.of(
            "begin",
            "commit",
            "rollback",
            "select",
            "with",
            "describe",
            "create",
            "alter",
            "drop",
            "insert",
            "update",
            "delete",
            "merge",
            "copy",
            "comment");
    /** The parts of those statements that belong to a connection: temporary objects, and functions that set things. */
    private static final List<String> TRACES = List.of("temp", "setseed", "_profiling");

    private final DuckDBConnection connection;
    private final Retries retries;
    private final DuckDbCatalog catalog = new DuckDbCatalog(this);
    private volatile @Nullable Statement running;
    private boolean inTransaction;
    private boolean failedInTransaction;
    private volatile boolean asGoodAsNew = true;

    DuckDbSession(DuckDBConnection connection, Dialect dialect, Retries retries) {
        super(connection, dialect);
        this.connection = connection;
        this.retries = retries;
    }

    @Override
    public Catalog catalog() {
        return catalog;
    }

    @Override
    public Constraints constraints() {
        return new DuckDbConstraints(this);
    }

    @Override
    protected QueryResult send(String sql, long maxRows) throws SQLException {
        List<String> keywords = StatementKeywords.of(sql);
        if (keywords.isEmpty()) {
            return withoutRows(-1);
        }
        if (asGoodAsNew && !leavesNoTrace(sql, keywords)) {
            asGoodAsNew = false;
        }
        List<String> controls = new ArrayList<>(keywords);
        controls.removeIf(keyword -> !BEGINNINGS.contains(keyword) && !ENDINGS.contains(keyword));
        if (!controls.isEmpty() && !inTransaction && ENDINGS.contains(controls.get(0))) {
            // A template's own commit counts on a transaction that dbt opens for look-ups which need none here.
            run("begin", 0);
        }
        try {
            QueryResult result = retries.run(retries.queryAttempts(), () -> run(sql, maxRows));
            if (!controls.isEmpty()) {
                inTransaction = BEGINNINGS.contains(controls.get(controls.size() - 1));
                failedInTransaction = false;
            }
            return result;
        } catch (SQLException failure) {
            asGoodAsNew = false;
            inTransaction = controls.isEmpty() ? inTransaction : probeTransaction();
            failedInTransaction = inTransaction;
            throw failure;
        }
    }

    private static boolean leavesNoTrace(String sql, List<String> keywords) {
        String text = sql.toLowerCase(Locale.ROOT);
        for (String trace : TRACES) {
            if (text.contains(trace)) {
                return false;
            }
        }
        return LEAVE_NO_TRACE.containsAll(keywords);
    }

    private QueryResult run(String sql, long maxRows) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            running = statement;
            if (statement.execute(sql) && maxRows > 0) {
                return new DuckDbValues().read(statement.getResultSet(), maxRows);
            }
            return withoutRows(statement.getLargeUpdateCount());
        } finally {
            running = null;
        }
    }

    @Override
    public void read(String select, Consumer<Row> reader) {
        asGoodAsNew = false;
        inTransaction(() -> observed(select, () -> {
            try (DuckDBPreparedStatement statement =
                    connection.prepareStatement(select).unwrap(DuckDBPreparedStatement.class)) {
                running = statement;
                readChunks(statement, reader);
                return withoutRows(-1);
            } catch (SQLException failure) {
                failedInTransaction = inTransaction;
                throw failure;
            } finally {
                running = null;
            }
        }));
    }

    private void readChunks(DuckDBPreparedStatement statement, Consumer<Row> reader) throws SQLException {
        try (DuckDBChunkedResult result = statement.query()) {
            while (result.nextChunk()) {
                checkNotCancelled();
                ChunkRows.read(result.chunk(), reader);
            }
        }
        checkNotCancelled();
        try {
            // The driver reports a query that fails on its way as one that has ended. Only its transaction tells.
            transactionId();
        } catch (SQLException aborted) {
            throw new SQLException("The query failed before its last row.", aborted);
        }
    }

    private static QueryResult withoutRows(long rowCount) {
        return new QueryResult(List.of(), List.of(), new StatementStatus(null, rowCount));
    }

    /** Two statements share an id only inside a transaction, and only an aborted one refuses to give it. */
    private boolean probeTransaction() {
        try {
            return Objects.equals(transactionId(), transactionId());
        } catch (SQLException aborted) {
            return true;
        }
    }

    private @Nullable Object transactionId() throws SQLException {
        return run("select txid_current()", 1).scalar();
    }

    @Override
    public boolean isInTransaction() {
        return inTransaction;
    }

    /** A statement that fails before it starts to run, as one with an unknown name does, leaves the transaction whole. */
    @Override
    protected boolean isAborted() {
        try {
            return failedInTransaction && transactionId() == null;
        } catch (SQLException aborted) {
            return true;
        }
    }

    /** Two transactions cannot both create one catalog entry, even if each drops it at once. */
    @Override
    public void lock(RelationName name) {
        String key = dialect().identifierKey(name.schema() + "." + name.identifier(), true);
        String macro = dialect().render(RelationName.of(name.database(), "main", "varve lock " + key));
        try {
            execute("create macro " + macro + "() as 1; drop macro " + macro);
        } catch (VarveException failure) {
            if (failure.code() != WarehouseErrorCode.CONFLICT) {
                throw failure;
            }
            throw failure.diagnostic()
                    .withMessage("Another run is writing " + name + ".")
                    .withHint("Nothing was changed. Run again when it has finished.")
                    .toException(failure);
        }
    }

    @Override
    public List<Column> describe(String select) {
        return catalog.describeSubject(subquery(select));
    }

    @Override
    public void loadFile(RelationName table, Path file, String delimiter) {
        // The reader takes a path for a pattern, in which a bracket makes the next character plain.
        String path = file.toString().replace("[", "[[]").replace("*", "[*]").replace("?", "[?]");
        try {
            execute("copy " + dialect().render(table) + " from " + dialect().literal(path)
                    + " (format csv, header true, delimiter " + dialect().literal(delimiter) + ")");
        } catch (VarveException failure) {
            throw DuckDbErrors.ofCsvFile(failure);
        }
    }

    @Override
    public long load(RelationName table, List<String> columns, Iterator<? extends List<@Nullable String>> rows) {
        return inTransaction(() -> new StagedLoad(this).into(table, columns, rows));
    }

    @Override
    public <T> void write(RelationName table, Iterator<T> items, BiConsumer<T, RowWriter> asRow) {
        observed("-- append rows to " + table, () -> append(table, items, asRow));
    }

    private <T> QueryResult append(RelationName table, Iterator<T> items, BiConsumer<T, RowWriter> asRow)
            throws SQLException {
        try (DuckDBAppender appender = table.schema() == null
                ? connection.createAppender("temp", "main", table.identifier())
                : connection.createAppender(table.database(), table.schema(), table.identifier())) {
            RowWriter writer = new AppendedRow(appender);
            while (items.hasNext()) {
                checkNotCancelled();
                T item = items.next();
                appender.beginRow();
                asRow.accept(item, writer);
                appender.endRow();
            }
            // Closing would flush too, but hide a failure.
            appender.flush();
        }
        return withoutRows(-1);
    }

    /** A new connection costs less than cleaning this one, so only one that needs no cleaning is kept. */
    @Override
    public boolean reset() {
        return asGoodAsNew && !inTransaction && isUsable();
    }

    @Override
    protected void interrupt() throws SQLException {
        asGoodAsNew = false;
        Statement statement = running;
        if (statement != null) {
            statement.cancel();
        }
    }

    @Override
    protected Diagnostic explain(SQLException failure, String sql) {
        return DuckDbErrors.ofStatement(failure);
    }
}
