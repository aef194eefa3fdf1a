package dev.varve.spark;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.apache.hive.service.rpc.thrift.TColumn;
import org.apache.hive.service.rpc.thrift.TColumnDesc;
import org.apache.hive.service.rpc.thrift.TRowSet;
import org.apache.hive.service.rpc.thrift.TTableSchema;
import org.apache.hive.service.rpc.thrift.TTypeId;
import org.jspecify.annotations.Nullable;

/**
 * Turns the columns that the server sends into rows of plain values. A timestamp of either kind is its reading on the
 * session's clock, and a nested value is Spark's text for it.
 */
record ThriftRows(TTableSchema schema) {
    private record Cells(List<?> values, BitSet nulls) {
        Cells(List<?> values, byte[] nulls) {
            this(values, BitSet.valueOf(nulls));
        }
    }

    List<String> columnNames() {
        return schema.getColumns().stream().map(TColumnDesc::getColumnName).toList();
    }

    List<List<@Nullable Object>> read(TRowSet batch) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (int column = 0; column < batch.getColumnsSize(); column++) {
            Cells cells = cells(batch.getColumns().get(column));
            TTypeId type = schema.getColumns()
                    .get(column)
                    .getTypeDesc()
                    .getTypes()
                    .get(0)
                    .getPrimitiveEntry()
                    .getType();
            for (int row = 0; row < cells.values().size(); row++) {
                if (column == 0) {
                    rows.add(new ArrayList<>(batch.getColumnsSize()));
                }
                rows.get(row)
                        .add(
                                cells.nulls().get(row)
                                        ? null
                                        : plain(cells.values().get(row), type));
            }
        }
        return rows;
    }

    private static Cells cells(TColumn column) {
        return switch (column.getSetField()) {
            case BOOL_VAL ->
                new Cells(column.getBoolVal().getValues(), column.getBoolVal().getNulls());
            case BYTE_VAL ->
                new Cells(column.getByteVal().getValues(), column.getByteVal().getNulls());
            case I16_VAL ->
                new Cells(column.getI16Val().getValues(), column.getI16Val().getNulls());
            case I32_VAL ->
                new Cells(column.getI32Val().getValues(), column.getI32Val().getNulls());
            case I64_VAL ->
                new Cells(column.getI64Val().getValues(), column.getI64Val().getNulls());
            case DOUBLE_VAL ->
                new Cells(
                        column.getDoubleVal().getValues(), column.getDoubleVal().getNulls());
            case STRING_VAL ->
                new Cells(
                        column.getStringVal().getValues(), column.getStringVal().getNulls());
            case BINARY_VAL ->
                new Cells(
                        column.getBinaryVal().getValues(), column.getBinaryVal().getNulls());
        };
    }

    private static Object plain(Object value, TTypeId type) {
        if (value instanceof String text) {
            return switch (type) {
                case DECIMAL_TYPE -> new BigDecimal(text);
                case DATE_TYPE -> LocalDate.parse(text);
                case TIMESTAMP_TYPE -> LocalDateTime.parse(text.replace(' ', 'T'));
                case INTERVAL_DAY_TIME_TYPE ->
                    Duration.parse(text.replaceFirst("(-?)(\\d+) (\\d+):(\\d+):(.+)", "$1P$2DT$3H$4M$5S"));
                default -> text;
            };
        } else if (value instanceof ByteBuffer buffer) {
            byte[] bytes = new byte[buffer.remaining()];
            buffer.get(bytes);
            return bytes;
        }
        return value instanceof Number number && !(value instanceof Double) ? Long.valueOf(number.longValue()) : value;
    }
}
