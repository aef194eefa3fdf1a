package dev.varve.testing;

import java.nio.file.Path;
import java.util.Locale;

/** The warehouses that plain {@code ./check} runs on. Use it with {@code @EnumSource} to run one test on each. */
public enum Engine implements TestWarehouse {
    DUCKDB,
    POSTGRES;

    @Override
    public TestDatabase newDatabase(Path folder) {
        return switch (this) {
            case DUCKDB -> new DuckDbTestDatabase(folder.resolve("warehouse.duckdb"));
            case POSTGRES -> new PostgresTestDatabase();
        };
    }

    @Override
    public String type() {
        return name().toLowerCase(Locale.ROOT);
    }
}
