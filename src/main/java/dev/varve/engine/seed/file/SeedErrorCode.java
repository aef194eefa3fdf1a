package dev.varve.engine.seed.file;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.ErrorCode;
import dev.varve.diagnostic.SourcePosition;

/** What can be wrong with a seed. */
public enum SeedErrorCode implements ErrorCode {
    /** The file is not UTF-8 text. */
    SEED_NOT_UTF8,
    /** The file has no header, an unclosed quote, or a row with more values than the header has names. */
    SEED_MALFORMED,
    /** A seed's setting has a value that cannot be used. */
    SEED_INVALID_SETTING,
    /** A value does not fit its column. */
    SEED_INVALID_VALUE,
    /** The table that is there already cannot take the file's columns. */
    SEED_TABLE_MISMATCH,
    /** A warning: the file loads as it does in dbt, but probably not as it was meant. */
    SEED_LOOKS_MISREAD;

    @Override
    public Category category() {
        return Category.PROJECT;
    }

    /** {@code line} is 0 where the whole file is meant. */
    public Diagnostic at(String file, long line, String message, String hint) {
        return Diagnostic.of(this, message)
                .at(new SourcePosition(file, (int) Math.min(line, Integer.MAX_VALUE), null))
                .withHint(hint);
    }
}
