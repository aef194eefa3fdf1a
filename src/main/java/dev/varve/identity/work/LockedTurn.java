package dev.varve.identity.work;

import dev.varve.warehouse.RelationName;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** A turn in the caller's transaction, which leaves nothing to do but take a lock. */
record LockedTurn(Workbench bench) implements Turn {
    @Override
    public <T> T take(RelationName locked, boolean startOver, Function<Start, T> work) {
        bench.lock(locked);
        T result = work.apply(startOver ? Start.VOID : Start.SETTLED);
        bench.dropStaged();
        return result;
    }

    @Override
    public void beforeChanging(List<RelationName> tables, BooleanSupplier isAsRead) {
        // The transaction can undo the changes.
    }

    @Override
    public void beforeRebuilding() {
        // The transaction can bring the old tables back.
    }

    @Override
    public void requireSettled() {
        // Nobody sees part of a transaction.
    }

    @Override
    public BooleanSupplier watch() {
        return () -> true;
    }
}
