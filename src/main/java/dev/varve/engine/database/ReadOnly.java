package dev.varve.engine.database;

import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.TargetDescription;
import dev.varve.warehouse.Warehouse;
import dev.varve.warehouse.WarehouseProvider;
import java.nio.file.Path;
import java.util.Map;

/** A warehouse that is only ever opened to be read. */
public record ReadOnly(WarehouseProvider provider) implements WarehouseProvider {
    @Override
    public String type() {
        return provider.type();
    }

    @Override
    public Dialect dialect() {
        return provider.dialect();
    }

    @Override
    public TargetDescription describe(Map<String, ?> settings) {
        return provider.describe(settings);
    }

    @Override
    public Warehouse open(Map<String, ?> settings, Path workingDirectory) {
        return provider.openToRead(settings, workingDirectory);
    }
}
