package dev.varve.history;

import dev.varve.diagnostic.Diagnostic;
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
        Books.prepareSchema(Workspace.of(session, table, Inspection.NONE), table);
    }

    /**
     * Opens a transaction, unless one is open, and keeps other runs of this snapshot out until it ends. Without
     * transactions, runs meet only as they commit.
     */
    public void begin() {
        if (session.dialect().supports(Ability.TRANSACTIONS)) {
            session.begin();
            session.lock(table);
        }
    }

    /** Takes the place of both steps for work that only plans. */
    public void beginPreview() {
        if (session.dialect().supports(Ability.TRANSACTIONS)) {
            session.begin();
        }
    }

    /** Whether the table exists now, which it may not have before the wait for the lock. */
    public boolean tableExists() {
        return !session.catalog().columns(table).isEmpty();
    }

    /** What a writer is told where another got to the table first. */
    public Diagnostic conflict() {
        return Journal.conflict(table);
    }
}
