package dev.varve.warehouse;

import dev.varve.diagnostic.VarveException;
import java.util.function.Supplier;

/** The transactions of a session. They need {@link Ability#TRANSACTIONS}. */
public interface Transactions {
    /** The real state, also after SQL that held its own {@code begin} or {@code commit}. */
    boolean isInTransaction();

    /** Does nothing inside a transaction. */
    void begin();

    /**
     * Does nothing outside a transaction. After {@link WarehouseErrorCode#CONNECTION_LOST} it is unknown whether the
     * commit happened.
     */
    void commit();

    /** Does nothing outside a transaction. */
    void rollback();

    /**
     * Keeps every other session that locks the same name out until this transaction ends. The relation need not
     * exist. A second session waits and then sees what the first committed, or fails with {@link
     * WarehouseErrorCode#CONFLICT}.
     */
    void lock(RelationName name);

    /** Commits all of the work or none. Inside a transaction it joins that one and leaves the end to its owner. */
    default <T> T inTransaction(Supplier<T> work) {
        if (isInTransaction()) {
            return work.get();
        }
        begin();
        try {
            T result = work.get();
            commit();
            return result;
        } catch (RuntimeException failure) {
            rollbackAfter(failure);
            throw failure;
        }
    }

    /** Rolls back without letting a second failure hide the first. */
    default void rollbackAfter(RuntimeException failure) {
        try {
            rollback();
        } catch (VarveException second) {
            failure.addSuppressed(second);
        }
    }
}
