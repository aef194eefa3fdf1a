package dev.varve.engine.database;

import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.QueryResult;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.SchemaName;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.StatementListener;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One node's use of a connection, under dbt's rules: a statement with {@code autoBegin} opens a transaction if none
 * is open, any other joins the open one or commits by itself, a failure rolls back, and so does closing without a
 * commit. SQL may hold its own {@code begin} and {@code commit}.
 */
public final class NodeSession implements AutoCloseable {
    private final Database database;
    private final StatementListener listener;
    private final Relations relations;
    private QueryComment comment = QueryComment.NONE;
    private @Nullable Session connection;
    private boolean hasCommitted;

    NodeSession(Database database, RelationCache cache, StatementListener listener) {
        this.database = database;
        this.listener = listener;
        this.relations = new Relations(cache, this);
    }

    public Dialect dialect() {
        return database.dialect();
    }

    /** The connection itself, for code that works on the warehouse's own terms. It adds no query comment. */
    public Session raw() {
        database.checkNotCancelled();
        if (connection == null) {
            connection = database.acquire();
            connection.observe(listener);
        }
        return connection;
    }

    /** Looks relations up without asking the database. */
    public Relations relations() {
        return relations;
    }

    public void setQueryComment(QueryComment comment) {
        this.comment = comment;
    }

    public AdapterResponse execute(String sql, boolean autoBegin) {
        return run(autoBegin, session -> AdapterResponse.of(session.execute(comment.applyTo(sql))));
    }

    /** {@link AdapterResponse#of(StatementStatus)} gives the response from the result's status. */
    public QueryResult query(String sql, boolean autoBegin) {
        return query(sql, autoBegin, Long.MAX_VALUE);
    }

    public QueryResult query(String sql, boolean autoBegin, long maxRows) {
        return run(autoBegin, session -> session.query(comment.applyTo(sql), maxRows));
    }

    private <T> T run(boolean autoBegin, Function<Session, T> statement) {
        Session session = raw();
        if (autoBegin && (!hasCommitted || database.warehouse().beginsAgainAfterCommit())) {
            begin();
        }
        boolean wasInTransaction = session.isInTransaction();
        try {
            T result = statement.apply(session);
            if (!session.isInTransaction()) {
                hasCommitted |= wasInTransaction;
                relations.publish();
            }
            return result;
        } catch (VarveException failure) {
            relations.discard();
            session.rollbackAfter(failure);
            throw failure;
        }
    }

    public boolean isInTransaction() {
        return connection != null && connection.isInTransaction();
    }

    /** Does nothing inside a transaction, or where the warehouse or the profile has none. */
    public void begin() {
        if (database.warehouse().usesTransactions()) {
            raw().begin();
        }
    }

    /** Does nothing outside a transaction. */
    public void commit() {
        if (isInTransaction()) {
            run(false, session -> {
                session.commit();
                return session;
            });
        }
        relations.publish();
    }

    /** Starts an operation or a project's hook as dbt does, with a commit. See {@link Warehouse#beginsAgainAfterCommit}. */
    public void clearTransaction() {
        commit();
        hasCommitted = true;
    }

    /** Does nothing outside a transaction. */
    public void rollback() {
        if (connection != null && connection.isInTransaction()) {
            relations.discard();
            connection.rollback();
        }
    }

    /** The columns in order, or none where the relation does not exist. */
    public List<Column> columns(RelationName name) {
        return raw().catalog().columns(name);
    }

    /** Drops a relation if it exists, with the views bound to it. It opens no transaction. */
    public void drop(Relation relation) {
        relations.noteDropping(relation.name());
        execute(dialect().dropStatement(relation), false);
    }

    /** Renames a relation within its schema, in a transaction. */
    public void rename(Relation relation, RelationName target) {
        dialect().checkLength(target.identifier());
        execute(dialect().renameStatement(relation, target), true);
        relations.noteRenamed(relation, target);
    }

    /** Creates a schema unless it exists. It opens no transaction. */
    public void createSchema(SchemaName schema) {
        String statement = dialect().createSchemaStatement(schema);
        try {
            execute(statement, false);
        } catch (VarveException failure) {
            if (failure.code() != WarehouseErrorCode.CONSTRAINT_VIOLATED || isInTransaction()) {
                throw failure;
            }
            // Another run made it in the same moment, which PostgreSQL's "if not exists" does not allow for.
            execute(statement, false);
        }
    }

    /** Drops a schema with all that it holds. It opens no transaction. */
    public void dropSchema(SchemaName schema) {
        for (Relation relation : relations.list(schema)) {
            relations.noteDropping(relation.name());
        }
        execute(dialect().dropSchemaStatement(schema), false);
    }

    /** Rolls back what is not committed and hands the connection back. */
    @Override
    public void close() {
        Session session = connection;
        if (session == null) {
            return;
        }
        try {
            rollback();
            relations.publish();
        } catch (VarveException lost) {
            // Closing the connection ends its transaction too, and the node has its own outcome to report.
            session.close();
        } finally {
            connection = null;
            database.release(session);
        }
    }
}
