package dev.varve.duckdb;

import static dev.varve.warehouse.BaseWarehouseTest.failure;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import dev.varve.warehouse.ProfileSettings;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.Warehouse;
import dev.varve.warehouse.WarehouseErrorCode;
import dev.varve.warehouse.WarehouseProvider;
import dev.varve.warehouse.Warehouses;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DuckDbTargetTest {
    private final WarehouseProvider provider = Warehouses.provider("duckdb");

    @TempDir
    Path folder;

    private Object scalar(Map<String, ?> settings, String sql) {
        try (Warehouse warehouse = provider.open(settings, folder);
                Session session = warehouse.connect()) {
            return session.query(sql).scalar();
        }
    }

    @ParameterizedTest
    @CsvSource({":memory:,memory", "shop.duckdb,shop", "data/my-shop.db,my-shop", "plain,plain"})
    void theDatabaseIsNamedAfterItsFile(String path, String name) throws IOException {
        Files.createDirectory(folder.resolve("data"));

        assertThat(provider.describe(Map.of("path", path)).database()).isEqualTo(name);
        assertThat(scalar(Map.of("path", path), "select current_database()")).isEqualTo(name);
        assertThat(Files.exists(folder.resolve(path))).isEqualTo(!name.equals("memory"));
    }

    @Test
    void aDatabaseThatThePathDoesNotGiveIsRefused() {
        assertThat(failure(
                                () -> provider.describe(Map.of("path", "a.duckdb", "database", "b")),
                                WarehouseErrorCode.INVALID_TARGET)
                        .message())
                .contains("'a'");
    }

    @Test
    void appliesOptionsSettingsAndAttachments() throws IOException {
        scalar(Map.of("path", "other.duckdb"), "create table t as select 7 as n; select 1");
        Files.writeString(folder.resolve("local.csv"), "n\n2\n");
        Map<String, ?> settings = Map.of(
                "database", "side",
                "config_options", Map.of("threads", 1L),
                "settings", Map.of("TimeZone", "Asia/Tokyo"),
                "attach", List.of(Map.of("path", "other.duckdb", "alias", "side", "read_only", true)));

        assertThat(
                        scalar(
                                settings,
                                "select [n::text, current_setting('threads')::text, current_setting('TimeZone'), (select n::text from 'local.csv')] from side.t"))
                .isEqualTo(List.of("7", "1", "Asia/Tokyo", "2"));
        assertThat(failure(() -> scalar(settings, "delete from side.t"), WarehouseErrorCode.DATABASE_ERROR)
                        .message())
                .contains("read-only");
    }

    @Test
    void createsSecretsAndKeepsThemOutOfTheTarget() {
        Map<String, ?> settings = Map.of(
                "config_options", Map.of("autoinstall_known_extensions", false),
                "secrets",
                        List.of(Map.of(
                                "type",
                                "http",
                                "bearer_token",
                                "it's hidden",
                                "scope",
                                List.of("a", "b"),
                                "extra_http_headers",
                                Map.of("k", "v"))));

        assertThat(scalar(settings, "select list_prepend(name, scope) from duckdb_secrets() where not persistent"))
                .isEqualTo(List.of("_dbt_secret_1", "a", "b"));
        assertThat(provider.describe(settings).secrets()).containsExactly("it's hidden");
        assertThat(provider.describe(settings).fields().toString()).doesNotContain("hidden");
    }

    @Test
    void aPasswordInAnAttachedPathIsASecret() {
        Map<String, ?> settings = Map.of(
                "attach",
                List.of(Map.of("path", "dbname=a password=first"), Map.of("path", "postgresql://me:second@server/a")));

        assertThat(provider.describe(settings).secrets()).containsExactly("first", "second");
    }

    @Test
    void aRefusedSettingIsNamedWithoutItsStatement() {
        Diagnostic error = failure(
                () -> scalar(Map.of("settings", Map.of("no_such_thing", "hidden")), "select 1"),
                WarehouseErrorCode.CONNECTION_FAILED);

        assertThat(error.message()).contains("'settings'", "no_such_thing").doesNotContain("hidden");
    }

    @ParameterizedTest
    @ValueSource(strings = {"plugins", "remote", "filesystems", "module_paths"})
    void whatNeedsPythonIsRefusedByName(String key) {
        Map<String, ?> settings = Map.of(key, key.equals("remote") ? Map.of("user", "me") : List.of("x"));

        assertThat(failure(() -> provider.open(settings, folder), StandardErrorCode.NOT_SUPPORTED)
                        .message())
                .contains(key);
    }

    @Test
    void aPathThatCannotBeOpenedIsSaidPlainly() throws IOException {
        Files.writeString(folder.resolve("text.duckdb"), "not a database");

        failure(() -> provider.open(Map.of("path", "absent/a.duckdb"), folder), WarehouseErrorCode.CONNECTION_FAILED);
        failure(() -> provider.open(Map.of("path", "text.duckdb"), folder), WarehouseErrorCode.CONNECTION_FAILED);
        failure(() -> provider.open(Map.of("path", "a;b.duckdb"), folder), WarehouseErrorCode.INVALID_TARGET);
    }

    @Test
    void retriesOnlyTheListedKindsOfError() throws SQLException {
        Retries retries = Retries.of(new ProfileSettings("duckdb", Map.of()));
        AtomicInteger attempts = new AtomicInteger();
        Function<String, Retries.Attempt<Integer>> failingOnce = kind -> () -> {
            if (attempts.incrementAndGet() % 2 == 1) {
                throw new SQLException(kind + " Error: once");
            }
            return attempts.get();
        };

        assertThat(retries.run(2, failingOnce.apply("IO"))).isEqualTo(2);
        assertThatThrownBy(() -> retries.run(2, failingOnce.apply("Binder"))).hasMessageContaining("Binder");
    }

    @Test
    void anotherProcessIsToldThatTheFileIsHeldUntilTheCommandEnds() throws IOException, InterruptedException {
        try (TestProject project = new TestProject(Engine.DUCKDB, folder).write("models/a.sql", "select 1 as n")) {
            try (Warehouse holder = provider.open(project.database().settings(), folder)) {
                Process refused = project.process("run").start();
                String output = new String(refused.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

                assertThat(output)
                        .contains(
                                WarehouseErrorCode.DATABASE_LOCKED.name(),
                                "warehouse.duckdb",
                                "PID " + ProcessHandle.current().pid(),
                                holder.dialect().displayName());
                assertThat(refused.waitFor()).isEqualTo(2);
            }
            project.run("run").succeeds();

            assertThat(project.process("run")
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .waitFor())
                    .isZero();
        }
    }
}
