package dev.varve.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;

/** A PostgreSQL server for one test class alone, which may crash it and add roles to it. */
public final class OwnPostgres implements TestWarehouse {
    private final Process server;
    private final long port;

    public OwnPostgres() throws IOException {
        // The server lasts as long as this command, which ends with its input.
        server = new ProcessBuilder("scripts/with-postgres", "sh", "-c", "echo $VARVE_TEST_PG_PORT; cat")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        port = Long.parseLong(server.inputReader(UTF_8).readLine());
    }

    @Override
    public TestDatabase newDatabase(Path folder) {
        return new PostgresTestDatabase(port);
    }

    @Override
    public String type() {
        return "postgres";
    }

    /** Kills one of its processes, on which it ends every session and recovers from its log. Returns once it has. */
    public void crash() throws SQLException {
        try (Connection connection = connect();
                ResultSet process = connection.createStatement().executeQuery("""
                        select pid from pg_stat_activity where backend_type = 'checkpointer'""")) {
            assertThat(process.next()).isTrue();
            ProcessHandle.of(process.getLong(1)).orElseThrow().destroyForcibly();
            while (connection.isValid(0)) {
                LockSupport.parkNanos(10_000_000);
            }
        }
        Instant deadline = Instant.now().plusSeconds(120);
        while (!accepts()) {
            assertThat(Instant.now()).as("the server's recovery").isBefore(deadline);
            LockSupport.parkNanos(50_000_000);
        }
    }

    public void stop() throws IOException, InterruptedException {
        server.getOutputStream().close();
        server.waitFor();
    }

    private boolean accepts() {
        try (Connection connection = connect()) {
            return connection.isValid(0);
        } catch (SQLException recovering) {
            return false;
        }
    }

    private Connection connect() throws SQLException {
        return DriverManager.getConnection("jdbc:postgresql://127.0.0.1:" + port + "/postgres", "postgres", "");
    }
}
