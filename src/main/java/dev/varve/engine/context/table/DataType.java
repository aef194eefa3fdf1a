package dev.varve.engine.context.table;

import dev.varve.format.Json;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.temporal.Temporal;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

    /** A cell as JSON holds it. */
    static @Nullable Object jsonValue(@Nullable Object cell) {
        if (cell instanceof BigDecimal number) {
            return number.doubleValue();
        }
        return cell instanceof Temporal ? csvValue(cell) : cell;
    }

    /** A cell as a CSV file holds it. */
    static @Nullable String csvValue(@Nullable Object cell) {
        if (cell == null) {
            return null;
        }
        return cell instanceof Temporal ? Values.str(cell).replace(' ', 'T') : Values.str(cell);
    }

    @Override
    public Set<String> methods() {
        return Set.of("csvify", "jsonify");
    }

    @Override
    public @Nullable Object invoke(String method, Arguments arguments) {
        Object cell = arguments.bind(method, "d").get("d", null);
        return method.equals("csvify") || this == TEXT ? csvValue(cell) : jsonValue(cell);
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
