package dev.varve.postgres;

import dev.varve.warehouse.Row;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.Tuple;

/** A row as the server sends it for a simple query, with every value as text. */
record TupleRow(Tuple tuple) implements Row {
    @Override
    public @Nullable String text(int column) {
        byte[] bytes = tuple.get(column);
        return bytes == null ? null : new String(bytes, StandardCharsets.UTF_8);
    }

    @Override
    public long number(int column) {
        String digits = text(column);
        return digits == null ? 0 : Long.parseLong(digits);
    }
}
