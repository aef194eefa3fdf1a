package dev.varve.warehouse;

import java.nio.file.Path;
import java.util.Map;

/**
 * The entry point of one kind of warehouse, found by {@link Warehouses}. It is cheap to load: no class of the driver
 * is touched before {@link #open}.
 */
public interface WarehouseProvider {
    /** The {@code type} that a profile names, which is also the prefix of dispatched macros. */
    String type();

    Dialect dialect();

    /** Checks the rendered settings of a profile's target and fills in their defaults, without connecting. */
    TargetDescription describe(Map<String, ?> settings);

    /** Relative paths in the settings start at {@code workingDirectory}. */
    Warehouse open(Map<String, ?> settings, Path workingDirectory);

    /** Like {@link #open}, for a caller that only reads. A database that can be told so then refuses every write. */
    default Warehouse openToRead(Map<String, ?> settings, Path workingDirectory) {
        return open(settings, workingDirectory);
    }

    /** Loads what makes {@link #open} quick, on any thread. It touches no database file and no network. */
    default void warmUp() {}
}
