package dev.varve.engine.context.table;

import dev.varve.format.Json;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The type of a table's column, which follows from its values. */
public enum DataType implements HostObject {
    INTEGER("Integer"),
    NUMBER("Number"),
    BOOLEAN("Boolean"),
    DATE("Date"),
    DATE_TIME("DateTime"),
    TEXT("Text");

    private final String agateName;

    DataType(String agateName) {
        this.agateName = agateName;
    }

    /** A value from the warehouse as dbt hands it to templates: floats become decimals, and nested values JSON. */
    static @Nullable Object cell(@Nullable Object value) {
        if (value instanceof Double number && Double.isFinite(number)) {
            return new BigDecimal(Values.repr(number));
        }
        if (value instanceof List || value instanceof Map) {
            return Json.text(value);
        }
        return value instanceof LocalTime || value instanceof Duration ? Values.str(value) : value;
    }

    /** A column of nulls alone counts as integers. */
    static DataType of(Iterable<?> cells) {
        DataType type = INTEGER;
        for (Object cell : cells) {
            if (cell != null && type == INTEGER) {
                type = ofCell(cell);
            }
        }
        return type;
    }

    private static DataType ofCell(Object cell) {
        if (cell instanceof Number) {
            return cell instanceof Long || cell instanceof BigInteger ? INTEGER : NUMBER;
        }
        if (cell instanceof LocalDateTime || cell instanceof OffsetDateTime) {
            return DATE_TIME;
        }
        return cell instanceof LocalDate ? DATE : cell instanceof Boolean ? BOOLEAN : TEXT;
    }

    @Override
    public String typeName() {
        return agateName;
    }

    /** Templates have no other way to tell the types apart than by this text. */
    @Override
    public String repr() {
        return "<agate.data_types." + agateName + " object>";
    }
}
