package dev.varve.postgres;

import dev.varve.warehouse.jdbc.JdbcValues;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.Field;
import org.postgresql.core.Oid;

/** Reads PostgreSQL's rows by the ids of their types. JDBC's metadata would cost a query for each result. */
final class PostgresValues extends JdbcValues {
    private static final int DAYS_IN_YEAR = 365;

    List<List<@Nullable Object>> read(ResultSet results, Field[] fields, long maxRows) throws SQLException {
        List<ColumnReader> readers = new ArrayList<>();
        for (Field field : fields) {
            readers.add(reader(field.getOID()));
        }
        return rows(results, readers, maxRows);
    }

    private static ColumnReader reader(int type) {
        return switch (type) {
            case Oid.BOOL, Oid.INT2, Oid.INT4, Oid.INT8, Oid.OID, Oid.NUMERIC, Oid.BYTEA -> ResultSet::getObject;
            case Oid.FLOAT4, Oid.FLOAT8 ->
                (rows, column) -> rows.getString(column) == null ? null : rows.getDouble(column);
            case Oid.DATE -> (rows, column) -> rows.getObject(column, LocalDate.class);
            case Oid.TIME -> (rows, column) -> rows.getObject(column, LocalTime.class);
            case Oid.TIMESTAMP -> (rows, column) -> rows.getObject(column, LocalDateTime.class);
            case Oid.TIMESTAMPTZ -> (rows, column) -> rows.getObject(column, OffsetDateTime.class);
            case Oid.INTERVAL -> (rows, column) -> interval(rows.getString(column), DAYS_IN_YEAR);
            case Oid.BOOL_ARRAY,
                    Oid.INT2_ARRAY,
                    Oid.INT4_ARRAY,
                    Oid.INT8_ARRAY,
                    Oid.OID_ARRAY,
                    Oid.NUMERIC_ARRAY,
                    Oid.FLOAT4_ARRAY,
                    Oid.FLOAT8_ARRAY,
                    Oid.TEXT_ARRAY,
                    Oid.VARCHAR_ARRAY,
                    Oid.BPCHAR_ARRAY,
                    Oid.NAME_ARRAY,
                    Oid.DATE_ARRAY,
                    Oid.TIMESTAMP_ARRAY -> ResultSet::getArray;
            default -> ResultSet::getString;
        };
    }
}
