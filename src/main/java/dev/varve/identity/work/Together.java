package dev.varve.identity.work;

import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Session;
import java.util.function.Supplier;

/** Runs statements in one transaction, on a warehouse that has them. */
public final class Together {
    private Together() {}

    public static <T> T run(Session session, Supplier<T> work) {
        return session.dialect().supports(Ability.TRANSACTIONS) ? session.inTransaction(work) : work.get();
    }
}
