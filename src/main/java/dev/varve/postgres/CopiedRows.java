package dev.varve.postgres;

import dev.varve.warehouse.RowRejectedException;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postgresql.copy.CopyIn;

/** Feeds rows of text to a {@code copy from stdin} statement. */
final class CopiedRows {
    private static final int CHUNK = 1 << 16;

    private CopiedRows() {}

    /** Ends the statement and returns the number of rows, or abandons it if the rows or the check throw. */
    static long send(CopyIn copy, Iterator<? extends List<@Nullable String>> rows, Runnable checkNotCancelled)
            throws SQLException {
        try {
            StringBuilder chunk = new StringBuilder();
            while (rows.hasNext()) {
                appendRow(rows.next(), chunk);
                if (chunk.length() >= CHUNK || !rows.hasNext()) {
                    checkNotCancelled.run();
                    byte[] bytes = chunk.toString().getBytes(StandardCharsets.UTF_8);
                    copy.writeToCopy(bytes, 0, bytes.length);
                    chunk.setLength(0);
                }
            }
            return copy.endCopy();
        } catch (SQLException failure) {
            long row = PostgresErrors.rejectedRow(failure);
            if (row > 0) {
                throw new RowRejectedException(row, PostgresErrors.cause(failure), failure);
            }
            throw failure;
        } catch (RuntimeException failure) {
            abandon(copy, failure);
            throw failure;
        }
    }

    private static void abandon(CopyIn copy, RuntimeException reason) {
        try {
            copy.cancelCopy();
        } catch (SQLException second) {
            reason.addSuppressed(second);
        }
    }

    /** COPY's text format, in which every row is one line. */
    private static void appendRow(List<@Nullable String> row, StringBuilder out) {
        for (int i = 0; i < row.size(); i++) {
            String value = row.get(i);
            out.append(
                    value == null
                            ? "\\N"
                            : value.replace("\\", "\\\\")
                                    .replace("\t", "\\t")
                                    .replace("\n", "\\n")
                                    .replace("\r", "\\r"));
            out.append(i == row.size() - 1 ? '\n' : '\t');
        }
    }
}
