package dev.varve.warehouse;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Gathers a row for a warehouse whose bulk load takes text. */
public record TextRow(List<@Nullable String> values) implements RowWriter {
    /** The rows of {@link Session#write} as those of {@link Session#load}. */
    public static <T> Iterator<List<@Nullable String>> of(Iterator<T> items, BiConsumer<T, RowWriter> asRow) {
        return new Iterator<List<@Nullable String>>() {
            @Override
            public boolean hasNext() {
                return items.hasNext();
            }

            @Override
            public List<@Nullable String> next() {
                TextRow row = new TextRow(new ArrayList<>());
                asRow.accept(items.next(), row);
                return row.values();
            }
        };
    }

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
