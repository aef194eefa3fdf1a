package dev.varve.duckdb;

import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.ProfileSettings;
import dev.varve.warehouse.TargetDescription;
import dev.varve.warehouse.Warehouse;
import dev.varve.warehouse.WarehouseProvider;
import java.nio.file.Path;
import java.util.Map;

/** The warehouse for profiles of type {@code duckdb}. */
public final class DuckDbProvider implements WarehouseProvider {
    private final Dialect dialect = new DuckDbDialect();

    @Override
    public String type() {
        return "duckdb";
    }

    @Override
    public Dialect dialect() {
        return dialect;
    }

    @Override
    public TargetDescription describe(Map<String, ?> settings) {
        return new DuckDbTarget(new ProfileSettings(type(), settings)).describe();
    }

    @Override
    public Warehouse open(Map<String, ?> settings, Path workingDirectory) {
        return DuckDbWarehouse.open(new DuckDbTarget(new ProfileSettings(type(), settings)), workingDirectory, dialect);
    }

    /** Loading the native library takes longer than opening a file does. */
    @Override
    public void warmUp() {
        DuckDbWarehouse.loadLibrary();
    }
}
