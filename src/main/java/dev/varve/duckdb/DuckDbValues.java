package dev.varve.duckdb;

import dev.varve.warehouse.QueryResult;
import dev.varve.warehouse.StatementStatus;
import dev.varve.warehouse.jdbc.JdbcValues;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import org.duckdb.DuckDBStruct;
import org.jspecify.annotations.Nullable;

/** Reads DuckDB's result sets. */
final class DuckDbValues extends JdbcValues {
    private static final int DAYS_IN_YEAR = 360;

    QueryResult read(ResultSet results, long maxRows) throws SQLException {
        ResultSetMetaData shape = results.getMetaData();
        List<String> names = new ArrayList<>();
        List<ColumnReader> readers = new ArrayList<>();
        for (int column = 1; column <= shape.getColumnCount(); column++) {
            names.add(shape.getColumnLabel(column));
            readers.add(reader(shape.getColumnTypeName(column)));
        }
        return new QueryResult(names, rows(results, readers, maxRows), new StatementStatus(null, -1));
    }

    private static ColumnReader reader(String type) {
        return switch (type) {
            // As a java.sql.Timestamp, an hour that the machine's time zone skips would move.
            case "TIMESTAMP", "TIMESTAMP_S", "TIMESTAMP_MS", "TIMESTAMP_NS" ->
                (rows, column) -> rows.getObject(column, LocalDateTime.class);
            case "INTERVAL" -> (rows, column) -> interval(rows.getString(column), DAYS_IN_YEAR);
            default -> ResultSet::getObject;
        };
    }

    @Override
    protected @Nullable Object plain(@Nullable Object value) throws SQLException {
        return super.plain(value instanceof DuckDBStruct struct ? struct.getMap() : value);
    }
}
