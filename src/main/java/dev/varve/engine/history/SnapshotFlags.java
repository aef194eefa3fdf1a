package dev.varve.engine.history;

import dev.varve.engine.invocation.Flag;

/** The flags that steer the runs of snapshots. */
public final class SnapshotFlags {
    public static final Flag DRY_RUN = Flag.of(
            Flag.Kind.SWITCH, "dry-run", "Count the new, changed and deleted rows. Write nothing and run no hooks.");
    public static final Flag ALLOW_MASS_CHANGE = Flag.of(
            Flag.Kind.SWITCH,
            "allow-mass-change",
            "Let this run past the snapshots' max_deleted_fraction and max_changed_fraction.");

    private SnapshotFlags() {}
}
