package dev.varve.testing;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.Warehouses;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * An Iceberg catalog of its own, named {@code lake}, or the emptied session catalog for Delta. It is reached through
 * Varve's session, since Hive's JDBC driver cannot share a class path with the Thrift client.
 */
final class SparkTestDatabase extends TestDatabase {
    private static final String PORT_VARIABLE = "VARVE_TEST_SPARK_PORT";

    private final Map<String, Object> settings = new LinkedHashMap<>();
    private final Path folder;
    private FileChannel turn;
    private Session session;

    SparkTestDatabase(Spark format) {
        settings.putAll(Map.of("type", "spark", "method", "thrift", "host", "127.0.0.1", "port", port()));
        settings.put("connect_timeout", 120L);
        try {
            folder = Files.createTempDirectory("varve-lake");
            settings.put("server_side_parameters", format == Spark.ICEBERG ? icebergCatalog() : sessionCatalog());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (format == Spark.DELTA) {
            for (String schema : session().catalog().schemas(null)) {
                if (!schema.equals("default")) {
                    execute("drop schema `" + schema + "` cascade");
                }
            }
        }
    }

    private Map<String, String> icebergCatalog() {
        String lake = "spark.sql.catalog.lake";
        return Map.of(
                lake,
                "org.apache.iceberg.spark.SparkCatalog",
                lake + ".type",
                "jdbc",
                lake + ".uri",
                "jdbc:sqlite:" + folder.resolve("catalog.db") + "?synchronous=OFF&busy_timeout=60000",
                lake + ".jdbc.schema-version",
                "V1",
                lake + ".warehouse",
                folder.toString(),
                lake + ".cache-enabled",
                "false",
                "spark.sql.defaultCatalog",
                "lake");
    }

    /** Waits until no other test process has it. */
    private Map<String, String> sessionCatalog() throws IOException {
        turn = FileChannel.open(folder.resolveSibling("varve-spark-" + port() + ".lock"), CREATE, WRITE);
        turn.lock();
        return Map.of("spark.sql.sources.default", "delta");
    }

    @Override
    public Map<String, Object> settings() {
        return settings;
    }

    @Override
    public Connection connect() {
        throw new AssertionError("Spark is not reached through JDBC. Use execute or query.");
    }

    @Override
    public synchronized void execute(String sql) {
        try {
            session().execute(sql);
        } catch (VarveException e) {
            throw new AssertionError("Failed: " + sql + "\n" + e.getMessage(), e);
        }
    }

    @Override
    public synchronized List<List<Object>> query(String sql) {
        try {
            return session().query(sql).rows().stream()
                    .map(values -> row(values.toArray()))
                    .toList();
        } catch (VarveException e) {
            throw new AssertionError("Failed: " + sql + "\n" + e.getMessage(), e);
        }
    }

    private Session session() {
        if (session == null) {
            session = Warehouses.provider("spark").open(settings, folder).connect();
        }
        return session;
    }

    @Override
    public void close() {
        if (session != null) {
            session.close();
        }
        try (Stream<Path> files = Files.walk(folder)) {
            if (turn != null) {
                turn.close();
            }
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static long port() {
        String port = System.getenv(PORT_VARIABLE);
        if (port == null) {
            throw new AssertionError(
                    PORT_VARIABLE + " is not set. Run the tests with ./check spark, which starts Spark.");
        }
        return Long.parseLong(port);
    }
}
