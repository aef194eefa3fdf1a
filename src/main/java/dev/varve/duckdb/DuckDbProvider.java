package dev.varve.duckdb;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.ProfileSettings;
import dev.varve.warehouse.TargetDescription;
import dev.varve.warehouse.Warehouse;
import dev.varve.warehouse.WarehouseErrorCode;
import dev.varve.warehouse.WarehouseProvider;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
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

    /** A missing file is not created, and other readers can have the file at the same time. */
    @Override
    public Warehouse openToRead(Map<String, ?> settings, Path workingDirectory) {
        DuckDbTarget target = new DuckDbTarget(new ProfileSettings(type(), settings));
        if (!DuckDbTarget.isFile(target.path())) {
            return open(settings, workingDirectory);
        }
        if (!target.path().startsWith("~") && !Files.exists(workingDirectory.resolve(target.path()))) {
            throw Diagnostic.of(
                            WarehouseErrorCode.CONNECTION_FAILED,
                            "The database " + target.path() + " has not been built yet.")
                    .withHint("`varve build` creates it.")
                    .toException();
        }
        Map<String, Object> options =
                target.settings().section("config_options").entries();
        options.put("access_mode", "read_only");
        Map<String, Object> readOnly = new LinkedHashMap<>(settings);
        readOnly.put("config_options", options);
        return open(readOnly, workingDirectory);
    }

    /** Loading the native library takes longer than opening a file does. */
    @Override
    public void warmUp() {
        DuckDbWarehouse.loadLibrary();
    }
}
