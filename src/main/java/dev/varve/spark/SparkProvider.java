package dev.varve.spark;

import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.ProfileSettings;
import dev.varve.warehouse.TargetDescription;
import dev.varve.warehouse.Warehouse;
import dev.varve.warehouse.WarehouseProvider;
import java.nio.file.Path;
import java.util.Map;

/** The warehouse for profiles of type {@code spark}. */
public final class SparkProvider implements WarehouseProvider {
    @Override
    public String type() {
        return "spark";
    }

    @Override
    public Dialect dialect() {
        return SparkDialect.INSTANCE;
    }

    @Override
    public TargetDescription describe(Map<String, ?> settings) {
        return new SparkTarget(new ProfileSettings(type(), settings)).describe();
    }

    @Override
    public Warehouse open(Map<String, ?> settings, Path workingDirectory) {
        return SparkWarehouse.open(new SparkTarget(new ProfileSettings(type(), settings)), workingDirectory);
    }
}
