package dev.varve.duckdb;

import dev.varve.warehouse.Row;
import java.util.function.Consumer;
import org.duckdb.DuckDBDataChunkReader;
import org.duckdb.DuckDBReadableVector;
import org.jspecify.annotations.Nullable;

/** Reads a chunk of a result in place. A {@code ResultSet} would first make a Java string of every text in it. */
final class ChunkRows implements Row {
    private final DuckDBReadableVector[] columns;
    private long row;

    private ChunkRows(DuckDBDataChunkReader chunk) {
        columns = new DuckDBReadableVector[(int) chunk.columnCount()];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = chunk.vector(i);
        }
    }

    static void read(DuckDBDataChunkReader chunk, Consumer<Row> reader) {
        ChunkRows rows = new ChunkRows(chunk);
        for (long count = chunk.rowCount(); rows.row < count; rows.row++) {
            reader.accept(rows);
        }
    }

    @Override
    public @Nullable String text(int column) {
        return columns[column].getString(row);
    }

    @Override
    public long number(int column) {
        return columns[column].getLong(row, 0);
    }
}
