package dev.varve.warehouse.jdbc;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Array;
import java.sql.Blob;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns what drivers return into plain values. */
public class JdbcValues {
    /** Reads one column of the current row. */
    @FunctionalInterface
    public interface ColumnReader {
        @Nullable
        Object read(ResultSet rows, int column) throws SQLException;
    }

    /** Reads up to {@code maxRows}, with one reader for each column. */
    public final List<List<@Nullable Object>> rows(ResultSet results, List<ColumnReader> readers, long maxRows)
            throws SQLException {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        while (rows.size() < maxRows && results.next()) {
            List<@Nullable Object> row = new ArrayList<>(readers.size());
            for (int i = 0; i < readers.size(); i++) {
                row.add(plain(readers.get(i).read(results, i + 1)));
            }
            rows.add(row);
        }
        return rows;
    }

    protected @Nullable Object plain(@Nullable Object value) throws SQLException {
        if (value == null || value instanceof String || value instanceof Boolean || value instanceof byte[]) {
            return value;
        } else if (value instanceof Number number) {
            return plainNumber(number);
        } else if (value instanceof Array array) {
            return plain(array.getArray());
        } else if (value instanceof Object[] elements) {
            List<@Nullable Object> list = new ArrayList<>();
            for (Object element : elements) {
                list.add(plain(element));
            }
            return list;
        } else if (value instanceof Map<?, ?> entries) {
            Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
            for (Map.Entry<?, ?> entry : entries.entrySet()) {
                map.put(plain(entry.getKey()), plain(entry.getValue()));
            }
            return map;
        } else if (value instanceof Blob blob) {
            return blob.length() == 0 ? new byte[0] : blob.getBytes(1, (int) blob.length());
        }
        return plainTimeOrText(value);
    }

    private static Object plainNumber(Number number) {
        if (number instanceof BigInteger big) {
            return big.bitLength() < Long.SIZE ? Long.valueOf(big.longValue()) : big;
        } else if (number instanceof Float) {
            return number.doubleValue();
        }
        return number instanceof Double || number instanceof BigDecimal ? number : Long.valueOf(number.longValue());
    }

    private static Object plainTimeOrText(Object value) {
        if (value instanceof java.sql.Timestamp timestamp) {
            return timestamp.toLocalDateTime();
        } else if (value instanceof java.sql.Date date) {
            return date.toLocalDate();
        }
        boolean plain = value instanceof LocalDate
                || value instanceof LocalTime
                || value instanceof LocalDateTime
                || value instanceof OffsetDateTime
                || value instanceof Duration;
        return plain ? value : value.toString();
    }

    /** An interval such as {@code 1 year 2 mons -3 days 04:05:06.7}, with a month counted as 30 days. */
    public static @Nullable Object interval(@Nullable String text, int daysInYear) {
        if (text == null || !text.matches("([+-]?\\d+ (year|mon|month|day)s? ?)*([+-]?\\d+:\\d+:[\\d.]+)?")) {
            return text;
        }
        Duration total = Duration.ZERO;
        String[] words = text.split(" ");
        for (int i = 0; i + 1 < words.length; i += 2) {
            long days = words[i + 1].startsWith("y") ? daysInYear : words[i + 1].startsWith("m") ? 30 : 1;
            total = total.plusDays(Long.parseLong(words[i]) * days);
        }
        if (words.length % 2 == 1) {
            total = total.plus(
                    Duration.parse(words[words.length - 1].replaceFirst("([+-]?)(\\d+):(\\d+):(.+)", "$1PT$2H$3M$4S")));
        }
        return total;
    }
}
