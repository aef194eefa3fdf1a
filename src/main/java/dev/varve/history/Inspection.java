package dev.varve.history;

import dev.varve.warehouse.Column;
import java.util.List;

/**
 * Sees what a run would make of a snapshot's table, and may refuse it. It is for a warehouse without transactions,
 * where the table cannot be checked afterwards and rolled back.
 */
public interface Inspection {
    Inspection NONE = new Inspection() {};

    /** Called before the table is made or altered. */
    default void columns(List<Column> columns) {}

    /** Called before any version is written, with a query in parentheses for all the rows. */
    default void rows(String rows) {}
}
