package dev.varve.testing;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;

final class DuckDbTestDatabase extends TestDatabase {
    private final Path file;

    DuckDbTestDatabase(Path file) {
        this.file = file;
    }

    @Override
    public Map<String, Object> settings() {
        return Map.of("type", "duckdb", "path", file.toString());
    }

    @Override
    public Connection connect() throws SQLException {
        return DriverManager.getConnection("jdbc:duckdb:" + file);
    }

    @Override
    public void close() {
        // The file goes with the test's folder.
    }
}
