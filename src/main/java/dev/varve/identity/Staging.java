package dev.varve.identity;

import dev.varve.warehouse.Ability;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;

/**
 * Whether a run may commit the temporary tables that hold its input, which lets some warehouses read them with all
 * their threads. Only a run that starts over does, and only before its first write. It replaces all that is stored, so
 * it does not mind what others commit while it is without its lock.
 */
public enum Staging {
    MAY_COMMIT,
    /** The transaction holds other work, such as a hook's, that must be rolled back if the run fails. */
    IN_TRANSACTION;

    /** Leaves the session in a transaction if it was in one, with the same lock. */
    public void settle(Session session, RelationName locked) {
        if (this == MAY_COMMIT
                && session.dialect().supports(Ability.SERIAL_UNTIL_COMMIT)
                && session.isInTransaction()) {
            session.commit();
            session.begin();
            session.lock(locked);
        }
    }
}
