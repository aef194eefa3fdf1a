package dev.varve.warehouse.jdbc;

import dev.varve.warehouse.RowWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers a row for a warehouse whose bulk load takes text. */
record TextRow(List<@Nullable String> values) implements RowWriter {
    @Override
    public RowWriter text(@Nullable String value) {
        values.add(value);
        return this;
    }

    @Override
    public RowWriter number(long value) {
        return text(Long.toString(value));
    }
}
