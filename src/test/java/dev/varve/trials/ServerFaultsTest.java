package dev.varve.trials;

import static dev.varve.trials.NightlyBuild.suffer;

import dev.varve.testing.OwnPostgres;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What can happen to a build on the database's server. */
class ServerFaultsTest {
    private static OwnPostgres server;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() throws IOException {
        server = new OwnPostgres();
    }

    @AfterAll
    static void stop() throws IOException, InterruptedException {
        server.stop();
    }

    @ParameterizedTest
    @ValueSource(strings = {"loads", "history", "totals"})
    void theServerRestarts(String node) throws Exception {
        try (NightlyBuild night = new NightlyBuild(server, folder)) {
            suffer(night.pausedIn(node), build -> server.crash()).exits(1).says("CONNECTION_LOST", "ERROR=1");

            night.assertRetryFinishes();
        }
    }

    @Test
    void theServerIsAwayAtTheStart() throws IOException, InterruptedException {
        OwnPostgres gone = new OwnPostgres();
        Object port = gone.newDatabase(folder).settings().get("port");
        gone.stop();
        try (NightlyBuild night = new NightlyBuild(server, folder)) {
            night.project.profile(Map.of("port", port, "retries", 0L));

            night.project.run("build").exits(2).says("CONNECTION_FAILED");

            night.project.profile(Map.of());
            night.assertRetryFinishes();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            reader    | select on analytics.plans                     | table plans
            adder     | insert on analytics.history                   | table history
            closer    | update on analytics.history                   | table history
            clerk     | insert on varve_analytics.history__varve_runs | table history__varve_runs
            builder   | create on schema analytics                    | schema analytics
            scribbler | temporary on database %s                      | temporary
            """)
    void aPrivilegeIsMissing(String role, String privilege, String named) throws IOException {
        try (NightlyBuild night = new NightlyBuild(server, folder)) {
            Object database = night.project.database().settings().get("dbname");
            night.project.sql("create role " + role + " login").profile(Map.of("user", role));
            night.project.sql("""
                    revoke all on database %2$s from public;
                    grant all on database %2$s to %1$s;
                    do $$ declare item record; begin
                      for item in select * from information_schema.tables where table_schema like '%%analytics' loop
                        execute format('alter schema %%I owner to %1$s', item.table_schema);
                        execute format('alter table %%I.%%I owner to %1$s', item.table_schema, item.table_name);
                      end loop;
                    end $$""".formatted(role, database));
            night.project.sql("revoke " + privilege.formatted(database) + " from " + role);

            night.project.run("build").exits(1).says("permission denied", named, "ERROR=1");

            night.project.sql("grant " + privilege.formatted(database) + " to " + role);
            night.assertRetryFinishes();
        }
    }
}
