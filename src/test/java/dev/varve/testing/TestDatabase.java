package dev.varve.testing;

import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** A real database that a test reaches past Varve, through the bare driver. It holds no connection between calls. */
public abstract class TestDatabase implements AutoCloseable {
    private static final DateTimeFormatter SECONDS = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss");
    private static final DateTimeFormatter MICROSECONDS = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSSSSS");

    /** The keys of a profile's output that lead to this database, {@code type} included. */
    public abstract Map<String, Object> settings();

    public abstract Connection connect() throws SQLException;

    @Override
    public abstract void close();

    /** Runs one or more statements. */
    public void execute(String sql) {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new AssertionError("Failed: " + sql, e);
        }
    }

    /** The rows of a query, each value in the form that {@link #row} gives. */
    public List<List<Object>> query(String sql) {
        try (Connection connection = connect();
                Statement statement = connection.createStatement();
                ResultSet results = statement.executeQuery(sql)) {
            List<List<Object>> rows = new ArrayList<>();
            while (results.next()) {
                List<Object> row = new ArrayList<>();
                for (int column = 1; column <= results.getMetaData().getColumnCount(); column++) {
                    row.add(comparable(read(results, column)));
                }
                rows.add(row);
            }
            return rows;
        } catch (SQLException e) {
            throw new AssertionError("Failed: " + sql, e);
        }
    }

    /**
     * An expected row. Whole numbers of any type compare as Long, other numbers as Double, and dates and timestamps
     * as text, such as {@code "2024-01-02 00:00:00"}.
     */
    public static List<Object> row(Object... values) {
        return Arrays.stream(values).map(TestDatabase::comparable).toList();
    }

    private static Object read(ResultSet results, int column) throws SQLException {
        Object value = results.getObject(column);
        if (value instanceof java.sql.Array array) {
            return Arrays.asList((Object[]) array.getArray());
        }
        boolean withoutZone = results.getMetaData().getColumnType(column) == Types.TIMESTAMP
                && !results.getMetaData().getColumnTypeName(column).equals("timestamptz");
        return value != null && withoutZone ? results.getObject(column, LocalDateTime.class) : value;
    }

    private static Object comparable(Object value) {
        if (value == null || value instanceof Boolean) {
            return value;
        }
        if (value instanceof Number number) {
            BigDecimal exact = new BigDecimal(number.toString()).stripTrailingZeros();
            return exact.scale() <= 0 ? (Object) exact.longValueExact() : (Object) exact.doubleValue();
        }
        if (value instanceof LocalDateTime time) {
            return time.format(time.equals(time.withNano(0)) ? SECONDS : MICROSECONDS);
        }
        return value instanceof List<?> items ? row(items.toArray()) : value.toString();
    }
}
