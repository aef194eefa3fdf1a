package dev.varve.history;

import dev.varve.warehouse.Column;
import dev.varve.warehouse.SqlType;

/** The ways in which a column can tell the time. */
enum TimeKind {
    /** A timestamp, with or without a zone, or a date. */
    CALENDAR,
    /** ISO 8601 text, which is put in order as text. */
    TEXT,
    /** An epoch of unknown unit, or any other value that only has an order. The clock cannot be written in it. */
    COUNTER;

    static TimeKind of(Column column) {
        SqlType type = column.type();
        if (type instanceof SqlType.Timestamp || type instanceof SqlType.Date) {
            return CALENDAR;
        }
        return type instanceof SqlType.Text ? TEXT : COUNTER;
    }
}
