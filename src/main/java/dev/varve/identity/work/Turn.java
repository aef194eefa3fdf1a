package dev.varve.identity.work;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.WarehouseErrorCode;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Makes a run's changes to the tables of one model count together or not at all, and keeps other runs out of them. */
public sealed interface Turn permits LockedTurn, JournalledTurn {
    /** What a run finds when its turn begins. */
    enum Start {
        /** The tables as the last run left them. */
        SETTLED,
        /** The same as they were before a run that did not finish. Others may have read what it wrote. */
        UNDONE,
        /** Nothing to go on from. */
        VOID
    }

    /**
     * Does the work, and then drops what it staged.
     *
     * @param locked the name that every run of this model locks
     * @param startOver whether to take the tables for {@link Start#VOID}, whatever they hold
     */
    <T> T take(RelationName locked, boolean startOver, Function<Start, T> work);

    /**
     * Comes before the first change to any of these tables.
     *
     * @param isAsRead whether what the run has read of them so far still holds, which only a lock makes sure of
     */
    void beforeChanging(List<RelationName> tables, BooleanSupplier isAsRead);

    /** Comes before the tables are made anew. */
    void beforeRebuilding();

    /** For a reader. It fails where a run has written only part of its changes. */
    void requireSettled();

    /** For a reader too: tells later whether no run has changed the tables since now. */
    BooleanSupplier watch();

    static VarveException collision(RelationName owner) {
        return Diagnostic.of(WarehouseErrorCode.CONFLICT, "Another run was changing " + owner + " at the same time.")
                .withHint("Run again when it has finished. That mends whatever this run has left.")
                .toException();
    }
}
