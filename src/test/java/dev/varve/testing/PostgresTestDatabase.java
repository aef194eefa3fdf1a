package dev.varve.testing;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.UUID;

/** A database of its own on the throwaway server that {@code ./check} starts. */
final class PostgresTestDatabase extends TestDatabase {
    private static final String PORT_VARIABLE = "VARVE_TEST_PG_PORT";

    private final String name = "test_" + UUID.randomUUID().toString().replace("-", "");
    private final long port;

    PostgresTestDatabase() {
        this(sharedPort());
    }

    PostgresTestDatabase(long port) {
        this.port = port;
        administer("create database " + name);
    }

    @Override
    public Map<String, Object> settings() {
        return Map.of(
                "type",
                "postgres",
                "host",
                "127.0.0.1",
                "port",
                port,
                "user",
                "postgres",
                "password",
                "",
                "dbname",
                name);
    }

    @Override
    public Connection connect() throws SQLException {
        return connectTo(name);
    }

    @Override
    public void close() {
        administer("drop database " + name + " with (force)");
    }

    private void administer(String sql) {
        try (Connection connection = connectTo("postgres");
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new AssertionError("Failed: " + sql, e);
        }
    }

    private Connection connectTo(String database) throws SQLException {
        return DriverManager.getConnection("jdbc:postgresql://127.0.0.1:" + port + "/" + database, "postgres", "");
    }

    private static long sharedPort() {
        String port = System.getenv(PORT_VARIABLE);
        if (port == null) {
            throw new AssertionError(
                    PORT_VARIABLE + " is not set. Run the tests with ./check, which starts PostgreSQL.");
        }
        return Long.parseLong(port);
    }
}
