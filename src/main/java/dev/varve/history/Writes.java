package dev.varve.history;

import dev.varve.warehouse.Column;
import java.util.List;

/**
 * The changes that one run or command makes to a snapshot's tables. They take effect at once in a transaction, or else
 * at {@link Ledger#commit}, so no change may rely on seeing an earlier one.
 */
interface Writes {
    /** Gives the table and its archive the shape in which they are read. It comes before any row id is taken. */
    SnapshotTable reshape(SnapshotTable table);

    /** Inserts versions that have these payload columns and every meta column's alias. */
    void add(SnapshotTable table, StoredTable target, List<Column> payload, String rows);

    /** Gives stored versions another end or flag. The rows have {@link Edits#AMENDMENT_COLUMNS}. */
    void amend(SnapshotTable table, String amendments);

    /** Sets or clears the deletion flag of stored versions. */
    void flag(SnapshotTable table, String versions, boolean set);

    /** Deletes stored versions. Here and in {@link #flag} they have {@link Edits#VERSION_COLUMNS}. */
    void remove(SnapshotTable table, String versions);

    /** Deletes the versions that meet a condition on the payload's columns. */
    void removeWhere(SnapshotTable table, String condition);

    /** How many versions have been added. It comes after the last change to versions. */
    long added();

    /** Inserts rows into a bookkeeping table. */
    void insert(StoredTable target, Insertion rows);

    /** Inserts rows that are about to leave the snapshot's table, so that they are safe before they do. */
    void keep(StoredTable target, Insertion rows);

    /** Sets a column of a bookkeeping table, which the condition calls {@code kept}. */
    void update(StoredTable target, String column, String value, String condition);

    /** Deletes from a bookkeeping table. */
    void delete(StoredTable target, String condition);

    /** Applies edits at once to a table that {@link Workspace#scratch} made. */
    void replay(SnapshotTable scratch, Edits edits);

    /** New rows for a table: a value, worked out from {@code rows}, for each of the named columns. */
    record Insertion(List<String> names, List<String> values, String rows) {
        String statement(StoredTable target) {
            return "insert into %s (%s)\nselect %s from %s incoming"
                    .formatted(target.sql(), Sql.list(names), Sql.list(values), rows);
        }
    }
}
