package dev.varve.history;

import dev.varve.warehouse.Column;
import java.util.List;
import java.util.stream.IntStream;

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

    /** Inserts rows into a bookkeeping table. They are all of the present run. */
    void insert(StoredTable target, Insertion rows);

    /** Inserts rows that are about to leave the snapshot's table, so that they are safe before they do. */
    void keep(StoredTable target, Insertion rows);

    /** Sets a column of a bookkeeping table. Here and in {@link #delete} the condition holds no subquery. */
    void update(StoredTable target, String column, String value, String condition);

    /** The same, for the rows that match. */
    void update(StoredTable target, String column, String value, Match match);

    /** Deletes from a bookkeeping table. */
    void delete(StoredTable target, String condition);

    void delete(StoredTable target, Match match);

    /** Applies edits at once to a table that {@link Workspace#scratch} made. */
    void replay(SnapshotTable scratch, Edits edits);

    /** Picks the rows of a table, called {@code kept}, that meet a condition with one of others, called {@code listed}. */
    record Match(String select, String condition) {
        String exists() {
            return "exists (select 1 from (" + select + ") listed where " + condition + ")";
        }
    }

    /** New rows for a table: a value, worked out from {@code rows}, for each of the named columns. */
    record Insertion(List<String> names, List<String> values, String rows) {
        /** A query that gives each value the name of its column. */
        String select() {
            List<String> items = IntStream.range(0, names.size())
                    .mapToObj(index -> values.get(index) + " as " + names.get(index))
                    .toList();
            return "select " + Sql.list(items) + " from " + rows + " incoming";
        }

        String statement(StoredTable target) {
            return "insert into %s (%s)\nselect %s from %s incoming"
                    .formatted(target.sql(), Sql.list(names), Sql.list(values), rows);
        }
    }
}
