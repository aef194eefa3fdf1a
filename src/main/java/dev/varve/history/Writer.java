package dev.varve.history;

import dev.varve.warehouse.Ability;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;

/**
 * The right to change one snapshot's table. Whoever writes calls {@link #prepare}, then {@link #begin}, then plans and
 * applies through {@link History}, and ends the transaction.
 */
public record Writer(Session session, RelationName table) {
    /** Makes a place for the bookkeeping. The one time that this creates a schema, it commits what went before. */
    public void prepare() {
        session.dialect().require(Ability.TRANSACTIONS, "snapshots");
        Books.prepareSchema(new TransactionWorkspace(session), table);
    }

    /** Opens a transaction, unless one is open, and keeps other runs of this snapshot out until it ends. */
    public void begin() {
        session.begin();
        session.lock(table);
    }

    /** Whether the table exists now, which it may not have before the wait for the lock. */
    public boolean tableExists() {
        return !session.catalog().columns(table).isEmpty();
    }
}
