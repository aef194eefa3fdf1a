package dev.varve.engine.seed.file;

import java.io.IOException;
import java.io.Reader;

/** A seed's text on its way to the parser, watched for what the parser does not tell: line ends and the size of rows. */
final class WatchedText extends Reader {
    /** The parser reads a few thousand characters ahead, so sizes are good to that much. */
    static final int LONGEST_ROW = 10_000_000;

    /** DuckDB's reader takes lines of two million bytes, and a character has up to three. */
    private static final int LONGEST_ORDINARY_ROW = 600_000;

    /** Ends the reading before a row, most likely one with an unclosed quote, fills the memory. */
    static final class RowTooLongException extends IOException {}

    private final Reader text;
    private long sinceRow;
    private boolean hasLongRow;
    private long returns;
    private long feeds;
    private long pairs;
    private char previous;

    WatchedText(Reader text) {
        this.text = text;
    }

    @Override
    public int read(char[] buffer, int start, int length) throws IOException {
        int count = text.read(buffer, start, length);
        for (int i = start; i < start + count; i++) {
            if (buffer[i] == '\n') {
                feeds++;
                pairs += previous == '\r' ? 1 : 0;
            } else if (buffer[i] == '\r') {
                returns++;
            }
            previous = buffer[i];
        }
        sinceRow += Math.max(0, count);
        hasLongRow |= sinceRow > LONGEST_ORDINARY_ROW;
        if (sinceRow > LONGEST_ROW) {
            throw new RowTooLongException();
        }
        return count;
    }

    void rowEnded() {
        sinceRow = 0;
    }

    /** Whether the text so far has one kind of line end and no huge row, as a database's CSV reader demands. */
    boolean isRegular() {
        return !hasLongRow && (returns == 0 || feeds == 0 || (pairs == returns && pairs == feeds));
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
