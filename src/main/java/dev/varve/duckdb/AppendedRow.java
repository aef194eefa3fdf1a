package dev.varve.duckdb;

import dev.varve.warehouse.RowWriter;
import java.sql.SQLException;
import org.duckdb.DuckDBAppender;
import org.jspecify.annotations.Nullable;

/** Hands values straight to an appender. */
record AppendedRow(DuckDBAppender appender) implements RowWriter {
    @Override
    public RowWriter text(@Nullable String value) {
        try {
            appender.append(value);
            return this;
        } catch (SQLException failure) {
            throw DuckDbErrors.ofStatement(failure).toException(failure);
        }
    }

    @Override
    public RowWriter number(long value) {
        try {
            appender.append(value);
            return this;
        } catch (SQLException failure) {
            throw DuckDbErrors.ofStatement(failure).toException(failure);
        }
    }
}
