package dev.varve.engine.seed.file;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.diagnostic.VarveException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** One pass over the records of a seed's file, from its header on. */
public final class SeedRows implements Iterator<SeedRows.Row>, AutoCloseable {
    /** The cells of a record as they are written, and the line on which it starts. */
    public record Row(List<String> cells, long line) {
        /** An empty line, as opposed to one with only delimiters. */
        public boolean isEmptyLine() {
            return cells.size() == 1 && cells.get(0).isEmpty();
        }

        /** The cell at an index, which is empty past the end of a short row. */
        public String cell(int index) {
            return index < cells.size() ? cells.get(index) : "";
        }

        int filledCells() {
            int filled = 0;
            for (String cell : cells) {
                filled += cell.isBlank() ? 0 : 1;
            }
            return filled;
        }
    }

    private static final int BYTE_ORDER_MARK = 0xFEFF;

    private final String file;
    private final SeedOptions options;
    private final WatchedText text;
    private final CSVParser parser;
    private final Iterator<CSVRecord> records;
    private @Nullable Row next;

    SeedRows(Path path, String file, SeedOptions options) {
        this.file = file;
        this.options = options;
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(options.delimiter())
                .setTrailingData(true)
                .setTrim(options.trim())
                .setIgnoreSurroundingSpaces(options.trim())
                .get();
        try {
            text = new WatchedText(openAtHeader(path, options.headerLine()));
            parser = format.parse(text);
        } catch (IOException failure) {
            throw unreadable(failure, 0);
        }
        records = parser.iterator();
    }

    private static Reader openAtHeader(Path path, long headerLine) throws IOException {
        BufferedReader reader = Files.newBufferedReader(path);
        try {
            reader.mark(1);
            if (reader.read() != BYTE_ORDER_MARK) {
                reader.reset();
            }
            long line = 1;
            while (line < headerLine && reader.readLine() != null) {
                line++;
            }
            return reader;
        } catch (IOException failure) {
            reader.close();
            throw failure;
        }
    }

    @Override
    public boolean hasNext() {
        while (next == null) {
            long line = parser.getCurrentLineNumber() + options.headerLine();
            try {
                if (!records.hasNext()) {
                    return false;
                }
            } catch (UncheckedIOException failure) {
                throw unreadable(Objects.requireNonNull(failure.getCause()), line);
            }
            text.rowEnded();
            Row row = new Row(Arrays.asList(records.next().values()), line);
            next = options.skipBlankRows() && row.filledCells() == 0 ? null : row;
        }
        return true;
    }

    @Override
    public Row next() {
        Row row = hasNext() ? next : null;
        if (row == null) {
            throw new NoSuchElementException();
        }
        next = null;
        return row;
    }

    /** See {@link WatchedText#isRegular}. */
    boolean isRegular() {
        return text.isRegular();
    }

    private VarveException unreadable(IOException failure, long line) {
        if (failure instanceof CharacterCodingException) {
            return notUtf8(file).toException(failure);
        } else if (failure instanceof WatchedText.RowTooLongException) {
            return SeedErrorCode.SEED_MALFORMED
                    .at(
                            file,
                            line,
                            "This row is longer than " + WatchedText.LONGEST_ROW + " characters.",
                            "Look for a quote that opens here and is never closed.")
                    .toException(failure);
        } else if (failure instanceof CSVException) {
            return SeedErrorCode.SEED_MALFORMED
                    .at(
                            file,
                            line,
                            "A quote opens in this row and is never closed.",
                            "Close it. Inside a quoted value, a quote is written twice.")
                    .toException(failure);
        }
        return Diagnostic.of(StandardErrorCode.FILE_ACCESS, "Cannot read the seed " + file + ".")
                .withHint("Check that the file is there and that you may read it.")
                .toException(failure);
    }

    static Diagnostic notUtf8(String file) {
        return SeedErrorCode.SEED_NOT_UTF8.at(
                file,
                0,
                "The seed " + file + " is not UTF-8 text.",
                "Save it as UTF-8. In a spreadsheet, choose the format 'CSV UTF-8'.");
    }

    @Override
    public void close() {
        try {
            parser.close();
        } catch (IOException failure) {
            throw unreadable(failure, 0);
        }
    }
}
