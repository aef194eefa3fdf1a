package dev.varve.testing;

import java.nio.file.Path;
import java.util.Locale;

/** The warehouses that tests run on. Use it with {@code @EnumSource} to run one test on each. */
public enum Engine {
    DUCKDB,
    POSTGRES;

    /** A new, empty database. An embedded one keeps its file in {@code folder}. */
    public TestDatabase newDatabase(Path folder) {
        return switch (this) {
            case DUCKDB -> new DuckDbTestDatabase(folder.resolve("warehouse.duckdb"));
            case POSTGRES -> new PostgresTestDatabase();
        };
    }

    /** The profile's {@code type}. */
    public String type() {
        return name().toLowerCase(Locale.ROOT);
    }
}
