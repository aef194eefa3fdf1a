package dev.varve.warehouse;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One connection, used by one thread at a time. Outside a transaction each statement commits by itself.
 *
 * <p>SQL reaches the database untouched and may hold several statements, of which the last gives the result. Every
 * failure is a {@code VarveException} with a {@link WarehouseErrorCode}, or {@code CANCELLED}.
 */
public interface Session extends Transactions, AutoCloseable {
    Dialect dialect();

    Catalog catalog();

    Constraints constraints();

    /** Runs SQL and discards any rows. */
    StatementStatus execute(String sql);

    /** Runs SQL and reads all its rows. A statement that gives none has an empty result. */
    default QueryResult query(String sql) {
        return query(sql, Long.MAX_VALUE);
    }

    QueryResult query(String sql, long maxRows);

    /**
     * Hands the rows of one {@code select} to a reader as they arrive, so that any number of them fit in memory. The
     * reader must neither keep a row nor use this session.
     */
    void read(String select, Consumer<Row> reader);

    /** The columns that one {@code select} would give, with the types that a table made from it would have. */
    List<Column> describe(String select);

    /**
     * Streams rows into an existing table. Each value is null or text that the database casts to its column's type.
     * Either all rows arrive or none.
     *
     * @param columns the columns as they are written in SQL, so quoted where they need to be
     * @return the number of rows
     * @throws RowRejectedException where the database refuses a row and says which
     */
    long load(RelationName table, List<String> columns, Iterator<? extends List<@Nullable String>> rows);

    /**
     * Hands rows to the session without storing them, and gives a query for them. It is for a warehouse without
     * {@link Ability#TRANSACTIONS}, where only a single statement can replace a table's rows safely.
     *
     * @throws RowRejectedException where a value is not of its column's type
     */
    default String hold(List<Column> columns, Iterator<? extends List<@Nullable String>> rows) {
        throw new UnsupportedOperationException(dialect().displayName() + " loads rows in a transaction");
    }

    /**
     * Streams a row for each item into a table whose columns are all text or {@code bigint}, in the caller's
     * transaction. Since nothing has to be cast, it can be quicker than {@link #load}.
     */
    <T> void write(RelationName table, Iterator<T> items, BiConsumer<T, RowWriter> asRow);

    /**
     * Has the database itself read a CSV file with a header row into an existing table, by its own rules for values.
     * It needs {@link Ability#LOCAL_FILES}.
     *
     * @throws RowRejectedException where it refuses a row, counted with the empty lines
     */
    default void loadFile(RelationName table, Path file, String delimiter) {
        dialect().require(Ability.LOCAL_FILES, "loading a local file");
    }

    /**
     * Makes the session as good as new for its next user, without temporary tables or changed settings.
     *
     * @return false where it should be closed instead
     */
    boolean reset();

    /**
     * Goes on with a new connection after this one was lost, without its settings and temporary views. It is for a
     * warehouse without {@link Ability#TRANSACTIONS}, which must be asked what became of the last statement.
     */
    default void reconnect() {
        throw new UnsupportedOperationException(dialect().displayName() + " rolls back when a connection is lost");
    }

    /** The zone in which this session turns an instant into a timestamp without one. */
    ZoneId timeZone();

    /** Stops the running statement, if there is one. Any thread may call it. */
    void cancel();

    /** False once the connection is closed or lost. */
    boolean isUsable();

    /** Replaces the observer of this session's statements. */
    void observe(StatementListener listener);

    /** Rolls back what is not committed. */
    @Override
    void close();
}
