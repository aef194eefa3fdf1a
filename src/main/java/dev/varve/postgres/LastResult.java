package dev.varve.postgres;

import dev.varve.warehouse.StatementStatus;
import java.sql.SQLWarning;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.Field;
import org.postgresql.core.Query;
import org.postgresql.core.ResultCursor;
import org.postgresql.core.ResultHandlerBase;
import org.postgresql.core.Tuple;

/** Keeps what the server answers to the last of several statements, with the command tag that JDBC leaves out. */
final class LastResult extends ResultHandlerBase {
    private Field[] fields = {};
    private List<Tuple> tuples = List.of();
    private StatementStatus status = new StatementStatus(null, -1);
    private boolean rowsAwaitTag;

    @Override
    public void handleResultRows(Query query, Field[] fields, List<Tuple> tuples, @Nullable ResultCursor cursor) {
        this.fields = fields;
        this.tuples = tuples;
        rowsAwaitTag = true;
    }

    @Override
    public void handleCommandStatus(String tag, long updateCount, long insertedId) {
        if (!rowsAwaitTag) {
            fields = new Field[0];
            tuples = List.of();
        }
        boolean counts = Character.isDigit(tag.charAt(tag.length() - 1));
        status = new StatementStatus(tag, counts ? updateCount : rowsAwaitTag ? tuples.size() : -1);
        rowsAwaitTag = false;
    }

    @Override
    public void handleWarning(SQLWarning notice) {
        // Notices, such as what a cascade dropped, are not shown.
    }

    Field[] fields() {
        return fields;
    }

    List<Tuple> tuples() {
        return tuples;
    }

    StatementStatus status() {
        return status;
    }
}
