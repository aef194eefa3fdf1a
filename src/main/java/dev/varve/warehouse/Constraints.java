package dev.varve.warehouse;

import java.util.List;

/** Reads and changes the constraints of existing tables. Changes need an open transaction, and check the stored rows. */
public interface Constraints {
    List<StoredConstraint> of(RelationName table);

    /** Every foreign key that the session can see. */
    List<StoredConstraint> foreignKeys();

    /** Adds a constraint that is written as in a table's DDL, such as {@code unique (code)}. */
    void add(RelationName table, String definition);

    /** The column is named as it is stored. */
    void addNotNull(RelationName table, String column);

    void dropForeignKey(StoredConstraint key);

    /** Lets the table that is going to replace this one give its constraints the same names. */
    void releaseNames(RelationName table);
}
