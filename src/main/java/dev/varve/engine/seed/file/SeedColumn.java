package dev.varve.engine.seed.file;

import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.SqlType;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One column of a seed. It learns its type from the values that it is shown, and keeps none but a few samples. */
public final class SeedColumn {
    /** A value worth a remark, and its line. */
    record Sample(String text, long line) {}

    private static final int INTEGER_DIGITS = 9;
    private static final int MAX_EXACT_DIGITS = 38;

    private final String name;
    private final @Nullable String declaredType;
    private final SeedOptions options;
    private final Dialect dialect;
    private final List<Reading> readings;
    private final ColumnOddities oddities = new ColumnOddities();
    private boolean fractional;
    private boolean timed;
    private int integerBits;

    SeedColumn(String name, SeedOptions options, Dialect dialect) {
        this.name = name;
        this.options = options;
        this.dialect = dialect;
        Object declared = options.columnTypes().get(name);
        this.declaredType = declared == null ? null : declared.toString();
        this.readings = new ArrayList<>(
                declaredType == null ? List.of(Reading.values()) : declaredReadings(declaredType, options, dialect));
    }

    /** The database casts a declared column's text, so that is respelt only where a setting asks for it. */
    private static List<Reading> declaredReadings(String declaredType, SeedOptions options, Dialect dialect) {
        if (options.decimalComma() || options.dateFormat() != null) {
            SqlType type = dialect.parseType(declaredType);
            if (type instanceof SqlType.Date || type instanceof SqlType.Timestamp) {
                return List.of(Reading.FORMATTED_DATE, Reading.TEXT);
            }
            if (options.decimalComma()
                    && (type instanceof SqlType.Floating || new SqlType.UnboundedDecimal().holds(type))) {
                return List.of(Reading.NUMBER, Reading.TEXT);
            }
        }
        return List.of(Reading.TEXT);
    }

    void observe(String cell, long line) {
        String text = cell.strip();
        if (CellParser.isNull(text)) {
            oddities.observeNull(cell);
            return;
        }
        for (int i = readings.size() - 2; i >= 0; i--) {
            Object value = readings.get(i).parse(text, options);
            if (value == null) {
                readings.remove(i);
            } else if (value instanceof Number number) {
                measure(number);
                oddities.observeNumber(text, line);
            } else {
                timed |= value instanceof LocalDateTime;
                oddities.observeTimeOrFlag(cell, value);
            }
        }
        oddities.observeText(text, line);
    }

    private void measure(Number number) {
        if (!(number instanceof BigDecimal exact) || exact.precision() - exact.scale() > MAX_EXACT_DIGITS) {
            fractional = true;
        } else if (exact.scale() > 0 && exact.stripTrailingZeros().scale() > 0) {
            fractional = true;
        } else if (exact.precision() - exact.scale() > INTEGER_DIGITS) {
            integerBits = Math.max(integerBits, exact.toBigInteger().bitLength() + 1);
        }
    }

    public String name() {
        return name;
    }

    /** The type under {@code column_types}, else dbt's, made wider where dbt's would overflow. */
    public String typeName() {
        return declaredType == null ? dialect.inferredType(standardType()) : declaredType;
    }

    private String standardType() {
        return switch (reading()) {
            case NUMBER ->
                fractional
                        ? "float8"
                        : integerBits <= Integer.SIZE
                                ? "integer"
                                : integerBits <= Long.SIZE ? "bigint" : "numeric(38,0)";
            case DATE -> "date";
            case TIMESTAMP, ISO_TIMESTAMP -> "timestamp without time zone";
            case FORMATTED_DATE -> timed ? "timestamp without time zone" : "date";
            case BOOLEAN -> "boolean";
            case TEXT -> "text";
        };
    }

    /** Whether the column holds numbers, and not only whole ones. */
    public boolean isFractional() {
        return reading() == Reading.NUMBER && fractional;
    }

    /** Whether the cells are passed on as they stand. */
    public boolean isText() {
        return reading() == Reading.TEXT;
    }

    /** A cell of this column as a plain value. */
    public @Nullable Object value(String cell) {
        String text = cell.strip();
        if (CellParser.isNull(text)) {
            return null;
        }
        return isText()
                ? cell.replace("\r\n", "\n").replace('\r', '\n')
                : reading().parse(text, options);
    }

    Reading reading() {
        return readings.get(0);
    }

    boolean isDeclared() {
        return declaredType != null;
    }

    ColumnOddities oddities() {
        return oddities;
    }
}
