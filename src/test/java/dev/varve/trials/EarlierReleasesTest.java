package dev.varve.trials;

import static dev.varve.testing.TestDatabase.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.CommandResult;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Opens what each release stored, and carries on. A release's folder has a project and the databases that it left.
 * {@code -DkeepRelease=VERSION} makes them for a new folder that has only the project. They are never made again.
 */
class EarlierReleasesTest {
    private static final Path RELEASES = Path.of("src/test/resources/releases").toAbsolutePath();
    private static final String IDENTIFIERS = """
            select active_snowplow_id, id_type, id_value, first_seen_at, last_seen_at
            from analytics_derived.snowplow_identities_identifier_mapping order by 2, 3, 1""";

    @TempDir
    Path folder;

    static Stream<Arguments> stored() throws IOException {
        try (Stream<Path> releases = Files.list(RELEASES)) {
            return releases.sorted().toList().stream()
                    .flatMap(release -> Stream.of(Engine.values()).map(engine -> Arguments.of(release, engine)));
        }
    }

    @ParameterizedTest
    @MethodSource("stored")
    void historyCarriesOn(Path release, Engine engine) throws IOException {
        try (TestProject project = restore(release, engine)) {
            project.run("history check").succeeds();
            project.run("history log account_history").succeeds().says("archive", "undone");
            project.run("history show account_history --as-of '2025-01-01 12:00'")
                    .succeeds()
                    .says("free");
            assertThat(project.query("select plan from varve_analytics.account_history__varve_quarantine"))
                    .containsExactly(row("mistaken"));

            project.run("history undo account_history --apply").succeeds();
            assertThat(project.query(
                            "select plan from analytics.account_history where id = 1 and dbt_valid_to is null"))
                    .containsExactly(row("team"));

            // The late change gives a version to the one after it, which only the bookkeeping still knows.
            project.sql("truncate atomic.changes; insert into atomic.changes values (1, 'team', '2025-01-02')");
            project.run("snapshot").succeeds().says("0 new, 1 changed, 0 deleted");
            assertThat(project.query("select plan from analytics.change_history order by dbt_valid_from"))
                    .containsExactly(row("free"), row("team"), row("free"));
            project.run("history check").succeeds();
        }
    }

    @ParameterizedTest
    @MethodSource("stored")
    void identitiesCarryOn(Path release, Engine engine) throws IOException {
        try (TestProject project = restore(release, engine)) {
            project.run("identity why device=laptop device=phone").succeeds();
            project.run("identity show login forgotten").exits(1);

            project.sql(events("('e7', 'tablet', 'u1', '2025-01-09')"));
            project.run("build -s +package:snowplow_identities").succeeds();
            project.run("identity why device=laptop device=tablet").succeeds();
            List<List<Object>> carriedOn = project.query(IDENTIFIERS);

            project.run("run --full-refresh -s package:snowplow_identities").succeeds();
            assertThat(carriedOn).hasSize(4).isEqualTo(project.query(IDENTIFIERS));
        }
    }

    private TestProject restore(Path release, Engine engine) throws IOException {
        TestProject project = new TestProject(engine, folder).copy(release + "/project", ".");
        try (InputStream stored = new GZIPInputStream(Files.newInputStream(file(release, engine)))) {
            if (engine == Engine.DUCKDB) {
                Files.copy(stored, folder.resolve("warehouse.duckdb"));
            } else {
                project.sql(new String(stored.readAllBytes(), UTF_8));
            }
        }
        return project;
    }

    @BeforeAll
    static void keepRelease(@TempDir Path scratch) throws IOException {
        String version = System.getProperty("keepRelease");
        for (Engine engine : version == null ? List.<Engine>of() : List.of(Engine.values())) {
            Path release = RELEASES.resolve(version);
            assertThat(file(release, engine)).doesNotExist();
            try (TestProject project = new TestProject(engine, scratch).copy(release + "/project", ".")) {
                live(project);
                byte[] stored = engine == Engine.DUCKDB
                        ? Files.readAllBytes(scratch.resolve("warehouse.duckdb"))
                        : dump(project);
                try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file(release, engine)))) {
                    out.write(stored);
                }
            }
        }
    }

    /** Leaves rows in the archive, in each table of the bookkeeping, and in the identity state. */
    private static void live(TestProject project) {
        project.sql("""
                create schema atomic;
                create table atomic.accounts (id integer, plan text, updated_at timestamp);
                create table atomic.changes (id integer, plan text, updated_at timestamp);
                create table atomic.events (event_id text, device text, login text, app_id text,
                  collector_tstamp timestamp, derived_tstamp timestamp, load_tstamp timestamp);
                insert into atomic.accounts values (1, 'free', '2025-01-01'), (2, 'free', '2025-01-01');
                insert into atomic.changes values (1, 'free', '2025-01-01'), (1, 'free', '2025-01-03')""");
        project.sql(events("""
                ('e1', 'laptop', 'u1', '2025-01-01'), ('e2', 'phone', null, '2025-01-02'),
                ('e3', 'kiosk', 'forgotten', '2025-01-02'), ('e4', 'phone', 'u1', '2025-01-03'),
                ('e5', 'tablet', 'test', '2025-01-04')"""));
        project.run("build").succeeds();
        project.sql("delete from atomic.accounts where id = 2");
        changePlan(project, "team", "2025-01-02");
        project.run("history archive account_history --before 2025-01-03 --apply")
                .succeeds();
        changePlan(project, "mistaken", "2025-01-03");
        project.run("history undo account_history --apply").succeeds();
        changePlan(project, "business", "2025-01-04");
    }

    private static void changePlan(TestProject project, String plan, String day) {
        project.sql("update atomic.accounts set plan = '" + plan + "', updated_at = '" + day + "'");
        project.run("snapshot").succeeds();
    }

    private static String events(String rows) {
        return """
                insert into atomic.events select id, device, login, 'web', t, t, t
                from (select *, cast(sent as timestamp) as t from (values %s) as given (id, device, login, sent)) as timed""".formatted(rows);
    }

    /** Without comments, and without the commands that only psql understands. */
    private static byte[] dump(TestProject project) {
        Map<String, Object> target = project.database().settings();
        String server = "postgresql://postgres@127.0.0.1:" + target.get("port") + "/" + target.get("dbname");
        return CommandResult.of(new ProcessBuilder("pg_dump", "--inserts", "--no-owner", server))
                .succeeds()
                .out()
                .replaceAll("(?m)^(--|\\\\).*\\n", "")
                .getBytes(UTF_8);
    }

    private static Path file(Path release, Engine engine) {
        return release.resolve(engine == Engine.DUCKDB ? "warehouse.duckdb.gz" : "postgres.sql.gz");
    }
}
