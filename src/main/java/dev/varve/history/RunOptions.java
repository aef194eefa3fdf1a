package dev.varve.history;

import java.util.List;
import java.util.function.Function;

/**
 * What one run is given besides its source.
 *
 * @param clock the SQL expression for the run's time
 * @param hash makes the SQL for a version's id from the SQL of its parts
 * @param allowMassChange whether to pass the guards against mass deletion and mass change
 */
public record RunOptions(
        String clock, Function<List<String>, String> hash, Coverage coverage, boolean allowMassChange) {
    /** How much of the source the query gives. */
    public enum Coverage {
        ALL,
        /** Some of its rows, so a key's absence is no deletion. */
        SAMPLE,
        /** Only its columns. */
        NONE
    }
}
