package dev.varve.postgres;

import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.ProfileSettings;
import dev.varve.warehouse.TargetDescription;
import dev.varve.warehouse.Warehouse;
import dev.varve.warehouse.WarehouseProvider;
import java.nio.file.Path;
import java.util.Map;

/** The warehouse for profiles of type {@code postgres}. */
public final class PostgresProvider implements WarehouseProvider {
    private final Dialect dialect = new PostgresDialect();

    @Override
    public String type() {
        return "postgres";
    }

    @Override
    public Dialect dialect() {
        return dialect;
    }

    @Override
    public TargetDescription describe(Map<String, ?> settings) {
        return new PostgresTarget(new ProfileSettings(type(), settings)).describe();
    }

    @Override
    public Warehouse open(Map<String, ?> settings, Path workingDirectory) {
        return PostgresWarehouse.open(
                new PostgresTarget(new ProfileSettings(type(), settings)), workingDirectory, dialect);
    }

    @Override
    public Warehouse openToRead(Map<String, ?> settings, Path workingDirectory) {
        return PostgresWarehouse.openToRead(
                new PostgresTarget(new ProfileSettings(type(), settings)), workingDirectory, dialect);
    }
}
