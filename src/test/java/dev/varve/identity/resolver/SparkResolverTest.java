package dev.varve.identity.resolver;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.varve.format.Plain;
import dev.varve.identity.Interruption;
import dev.varve.identity.PackageDefaults;
import dev.varve.identity.Settings;
import dev.varve.identity.Staging;
import dev.varve.identity.work.Storage;
import dev.varve.identity.work.Workbench;
import dev.varve.testing.Engine;
import dev.varve.testing.Spark;
import dev.varve.testing.TestWarehouse;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Takes the same events through the resolver on Spark and on DuckDB, and on through the commands and the macro. */
class SparkResolverTest {
    private static final String ODD = "a\\b 'it''s' \"so\" ${x} 東京 😀";
    private static final Object IDENTIFIERS =
            ResolverProject.yaml("[{name: user_id, unique: true}, {name: device, blocked: [kiosk]}]");

    @TempDir
    Path folder;

    private static Map<String, Object> event(String id, int hour, String user, String device) {
        LocalDateTime time = LocalDateTime.of(2024, 3, 1, hour, 0, 0, 123_456_000);
        return Plain.mapOf(
                "event_id", id, "collector_tstamp", time, "load_tstamp", time, "user_id", user, "device", device);
    }

    private static Map<String, Object> erasure(String user, int hour) {
        return Map.of("id_type", "user_id", "id_value", user, "erased_at", LocalDateTime.of(2024, 3, 1, hour, 0));
    }

    @Test
    void agreesWithDuckDbThroughLateRowsErasuresAndADeath() throws IOException {
        try (ResolverProject spark = project(Spark.ICEBERG);
                ResolverProject duckDb = project(Engine.DUCKDB)) {
            List<ResolverProject> both = List.of(spark, duckDb);
            for (ResolverProject each : both) {
                each.add(List.of(
                        event("e1", 1, "ann", "desk"),
                        event("e2", 3, null, ODD),
                        event("e2", 4, null, "copy"),
                        event("e3", 4, "bob", "kiosk"),
                        event("e4", 5, "eve", "tv"),
                        event("e5", 6, "joe", "pad"),
                        erasure("eve", 7)));
                each.project().run("run --select +snowplow_identities_state").succeeds();
                each.add(List.of(
                        event("e6", 9, "ann", ODD),
                        event("late", 2, "bob", "phone"),
                        event("early", 3, null, "tv"),
                        erasure("joe", 10)));
            }

            // By then the rows of a group that is replayed have been withdrawn.
            assertThatThrownBy(() -> Interruption.deathAt("_assignments_")
                            .during(spark.project(), session -> resolve(spark, session)))
                    .isInstanceOf(Interruption.Death.class);
            spark.project()
                    .run("run --select snowplow_identities_state")
                    .exits(1)
                    .says("IDENTITY_RUN_UNFINISHED");

            for (ResolverProject each : both) {
                each.project()
                        .write("models/stitched.sql", """
                                with seen as (select '%s' as snowplow_id)
                                select * from ({{ snowplow_identities.add_active_snowplow_id('seen') }}) stitched""".formatted(NaiveResolver.idOf("e2")))
                        .run("run --select +stitched")
                        .succeeds();
            }
            assertThat(spark.resolved())
                    .isEqualTo(duckDb.resolved())
                    .containsKeys("e6", "late")
                    .doesNotContainKeys("e4", "e5", "early");
            assertThat(spark.project().query("select active_snowplow_id from analytics.stitched"))
                    .containsExactly(row(NaiveResolver.idOf("e1")));
            for (List<String> question : List.of(
                    List.of("identity", "show", "device", ODD, "--as-of", "2024-03-01T12:00+0100"),
                    List.of("identity", "why", "desk", ODD),
                    List.of("identity", "report"))) {
                List<String> command = Stream.concat(question.stream(), Stream.of("--output", "json"))
                        .toList();
                assertThat(spark.project().run(command, Map.of()).succeeds().out())
                        .isEqualTo(duckDb.project().run(command, Map.of()).out());
            }
        }
    }

    private ResolverProject project(TestWarehouse warehouse) throws IOException {
        return new ResolverProject(warehouse, Files.createDirectory(folder.resolve(warehouse.type())), IDENTIFIERS);
    }

    private static void resolve(ResolverProject project, Session session) {
        RelationName target = RelationName.of(null, "analytics_derived", ResolverProject.MODEL);
        new Resolver(
                        Workbench.of(session, target, Storage.DEFAULT),
                        target,
                        new Unlisted(),
                        PackageDefaults.with(project.vars()),
                        ResolverSettings.of(project.vars().get(Settings.RESOLVER_VAR)))
                .run(new Resolver.Input(
                        "select * from atomic.events",
                        "select * from atomic.requests",
                        LocalDateTime.of(2025, 1, 1, 0, 0),
                        false,
                        Staging.MAY_COMMIT));
    }

    private static final class Unlisted implements Resolver.Tables {
        @Override
        public void replacing(RelationName name) {
            throw new AssertionError("A run that resumes replaces no table.");
        }

        @Override
        public void created(Relation relation) {
            throw new AssertionError("A run that resumes makes no table.");
        }
    }
}
