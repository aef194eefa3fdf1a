package dev.varve.engine.seed.file;

import org.jspecify.annotations.Nullable;

/** A way to read all the values of a column. The first that fits every one of them is the column's. */
enum Reading {
    NUMBER,
    DATE,
    TIMESTAMP,
    ISO_TIMESTAMP,
    /** By the seed's {@code date_format}. */
    FORMATTED_DATE,
    BOOLEAN,
    TEXT;

    /** The plain value of stripped text, or null where it cannot be read this way. */
    @Nullable
    Object parse(String text, SeedOptions options) {
        return switch (this) {
            case NUMBER -> options.decimalComma() ? CellParser.numberWithDecimalComma(text) : CellParser.number(text);
            case DATE -> CellParser.date(text);
            case TIMESTAMP -> CellParser.timestamp(text);
            case ISO_TIMESTAMP -> CellParser.isoTimestamp(text);
            case FORMATTED_DATE ->
                options.dateFormat() == null ? null : options.dateFormat().parse(text);
            case BOOLEAN -> CellParser.bool(text);
            case TEXT -> text;
        };
    }
}
