package dev.varve.postgres;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.Catalog;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Constraints;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.QueryResult;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Row;
import dev.varve.warehouse.StatementStatus;
import dev.varve.warehouse.jdbc.JdbcSession;
import java.nio.charset.StandardCharsets;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.BaseStatement;
import org.postgresql.core.Field;
import org.postgresql.core.NativeQuery;
import org.postgresql.core.Query;
import org.postgresql.core.QueryExecutor;
import org.postgresql.core.SqlCommand;
import org.postgresql.core.TransactionState;
import org.postgresql.core.Tuple;

/**
 * A connection to PostgreSQL. SQL goes out as one simple query, below the driver's JDBC layer, which would split it
 * and look for placeholders and escapes.
 */
final class PostgresSession extends JdbcSession {
    private static final int FLAGS = QueryExecutor.QUERY_EXECUTE_AS_SIMPLE
            | QueryExecutor.QUERY_ONESHOT
            | QueryExecutor.QUERY_SUPPRESS_BEGIN
            | QueryExecutor.QUERY_BOTH_ROWS_AND_STATUS;
    private static final int FETCH_ROWS = 5000;

    private final BaseConnection connection;
    private final PostgresCatalog catalog;
    private String setup = "";

    PostgresSession(BaseConnection connection, Dialect dialect, String database) {
        super(connection, dialect);
        this.connection = connection;
        this.catalog = new PostgresCatalog(this, database);
    }

    /** Runs the statements that make a connection ready, now and after every reset. */
    void setUp(String statements) {
        setup = statements;
        execute(statements);
    }

    @Override
    public Catalog catalog() {
        return catalog;
    }

    @Override
    public Constraints constraints() {
        return new PostgresConstraints(this);
    }

    @Override
    protected QueryResult send(String sql, long maxRows) throws SQLException {
        LastResult result = exchange(sql);
        List<String> names = new ArrayList<>();
        for (Field field : result.fields()) {
            names.add(field.getColumnLabel());
        }
        if (maxRows == 0 || result.tuples().isEmpty()) {
            return new QueryResult(names, List.of(), result.status());
        }
        try (Statement statement = connection.createStatement();
                ResultSet rows = ((BaseStatement) statement).createDriverResultSet(result.fields(), result.tuples())) {
            return new QueryResult(names, new PostgresValues().read(rows, result.fields(), maxRows), result.status());
        }
    }

    /** The driver holds a whole answer in memory, so the rows come through a cursor, which needs a transaction. */
    @Override
    public void read(String select, Consumer<Row> reader) {
        inTransaction(() -> observed(select, () -> {
            exchange("declare varve_rows no scroll cursor for " + select);
            try {
                fetchAll(reader);
            } finally {
                if (isUsable() && !isAborted()) {
                    exchange("close varve_rows");
                }
            }
            return new QueryResult(List.of(), List.of(), new StatementStatus("FETCH", -1));
        }));
    }

    private void fetchAll(Consumer<Row> reader) throws SQLException {
        List<Tuple> tuples;
        do {
            checkNotCancelled();
            tuples = exchange("fetch " + FETCH_ROWS + " from varve_rows").tuples();
            tuples.forEach(tuple -> reader.accept(new TupleRow(tuple)));
        } while (tuples.size() == FETCH_ROWS);
    }

    private LastResult exchange(String sql) throws SQLException {
        if (sql.indexOf('\0') >= 0) {
            throw new SQLException("The SQL holds a zero byte, which PostgreSQL does not accept.");
        }
        QueryExecutor executor = connection.getQueryExecutor();
        Query query = executor.wrap(List.of(new NativeQuery(sql, SqlCommand.BLANK)));
        LastResult result = new LastResult();
        executor.execute(query, null, result, 0, 0, FLAGS);
        return result;
    }

    @Override
    public List<Column> describe(String select) {
        String sql = "select * from " + subquery(select) + " described where false limit 0";
        List<Field> fields = new ArrayList<>();
        observed(sql, () -> {
            LastResult result = exchange(sql);
            fields.addAll(List.of(result.fields()));
            return new QueryResult(List.of(), List.of(), result.status());
        });
        return catalog.columnsOf(fields);
    }

    @Override
    public long load(RelationName table, List<String> columns, Iterator<? extends List<@Nullable String>> rows) {
        String sql = "copy " + dialect().render(table) + " (" + String.join(", ", columns) + ") from stdin";
        return observed(sql, () -> {
                    long count = CopiedRows.send(connection.getCopyAPI().copyIn(sql), rows, this::checkNotCancelled);
                    return new QueryResult(List.of(), List.of(), new StatementStatus("COPY " + count, count));
                })
                .status()
                .rowCount();
    }

    @Override
    public boolean isInTransaction() {
        return connection.getTransactionState() != TransactionState.IDLE;
    }

    @Override
    protected boolean isAborted() {
        return connection.getTransactionState() == TransactionState.FAILED;
    }

    /** An advisory lock needs no privilege and no existing relation, and lets readers through. */
    @Override
    public void lock(RelationName name) {
        String schema = dialect()
                .identifierKey(
                        Objects.toString(name.schema(), ""), name.quoting().schema());
        String key = "varve " + schema + "."
                + dialect().identifierKey(name.identifier(), name.quoting().identifier());
        long id = UUID.nameUUIDFromBytes(key.getBytes(StandardCharsets.UTF_8)).getMostSignificantBits();
        execute("select pg_advisory_xact_lock(" + id + ")");
    }

    @Override
    public boolean reset() {
        if (!isUsable() || isInTransaction()) {
            return false;
        }
        try {
            // What 'discard all' does, in a form that can share one round trip with the set-up.
            execute(
                    "close all; set session authorization default; reset all; reset role; deallocate all; select pg_advisory_unlock_all(); discard temp; "
                            + setup);
            return true;
        } catch (VarveException unfit) {
            return false;
        }
    }

    @Override
    protected void interrupt() throws SQLException {
        connection.cancelQuery();
    }

    @Override
    protected Diagnostic explain(SQLException failure, String sql) {
        return PostgresErrors.ofStatement(failure, sql);
    }
}
