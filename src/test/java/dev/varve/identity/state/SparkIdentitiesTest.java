package dev.varve.identity.state;

import static dev.varve.identity.state.Event.merge;
import static dev.varve.identity.state.Event.sighting;
import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.varve.format.Digests;
import dev.varve.format.Plain;
import dev.varve.identity.Interruption;
import dev.varve.identity.PackageDefaults;
import dev.varve.identity.Staging;
import dev.varve.identity.work.Storage;
import dev.varve.testing.Spark;
import dev.varve.testing.TestProject;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What Spark does in its own way: reading text and JSON, walking chains, and doing without transactions. */
class SparkIdentitiesTest {
    private static final String STATE = "run --select snowplow_identities_state";
    private static final String ODD = "a\\b\\n 'it''s' \"so\" ${env:HOME}; -- 東京 😀 \1\2";

    @TempDir
    Path folder;

    @Test
    void chainsTakeFewRoundsAndAwkwardTextArrivesIntact() {
        try (IdentityProject app = new IdentityProject(Spark.ICEBERG, folder)) {
            app.add(IntStream.range(0, 100)
                            .mapToObj(i -> merge("f" + i, "id" + i, "id" + (i + 1), 100 - i))
                            .toArray(Event[]::new))
                    .add(sighting("e" + ODD, "child" + ODD, ODD, 1), merge("m" + ODD, "child" + ODD, ODD, 2))
                    .add(merge("c1", "here", "there", 1), merge("c2", "there", "here", 2));

            String log = app.run("run --log-level debug").succeeds().output();

            app.holdsEverything();
            // A chain of 100 links ends within 2^7.
            assertThat(log).contains("/* chain_7 ").doesNotContain("/* chain_9 ");
            assertThat(passingTables(app)).isEmpty();
        }
    }

    @Test
    void readsTheLakeLoadersStructsInAnySessionZone() {
        try (TestProject project = new TestProject(Spark.ICEBERG, folder)) {
            Map<String, Object> parameters =
                    new HashMap<>(Plain.map(project.database().settings().get("server_side_parameters")));
            parameters.put("spark.sql.session.timeZone", "Asia/Tokyo");
            project.profile(Map.of("server_side_parameters", parameters))
                    .write("packages.yml", "packages: [{package: varve/snowplow_identities}]")
                    .sql("""
                            create schema atomic;
                            create table atomic.events partitioned by (days(load_tstamp)) as
                            select 'e1' as event_id, 'web' as app_id, ' İSTANBUL ΟΔΟΣ' as domain_userid, '' as user_id,
                              time as collector_tstamp, time as derived_tstamp, time as load_tstamp,
                              array(struct('1-0-0' as _schema_version, 'B' as snowplow_id, time as created_at)) as %s,
                              struct('A' as snowplow_id, array('B') as merges,
                                array(struct('B' as snowplow_id, time as merged_at, 'e0' as triggering_event_id)) as merged) as %s
                            from (select timestamp '2024-03-01 09:00:00.123456Z' as time)""".formatted(Events.ENTITIES, Events.MERGE));

            project.run("run --select +snowplow_identities_new_identities snowplow_identities_merge_events"
                            + " --vars '{snowplow__hash_identifiers: true}'")
                    .succeeds();

            String time = "2024-03-01 09:00:00.123456";
            assertThat(project.query(
                            "select snowplow_id, created_at, first_derived_tstamp, domain_userid, user_id from "
                                    + IdentityProject.PREFIX + "new_identities"))
                    .containsExactly(row("B", time, time, Digests.hex("SHA-256", "istanbul οδοσ"), null));
            assertThat(project.query("select merges from " + IdentityProject.PREFIX + "merge_events"))
                    .containsExactly(row("""
                            [{"snowplow_id":"B","merged_at":"2024-03-01T09:00:00.123456Z","triggering_event_id":"e0"}]"""));
        }
    }

    @Test
    void malformedJsonAndOtherFormatsAreRefusedAndLeaveNoTable() {
        try (IdentityProject app = new IdentityProject(Spark.ICEBERG, folder)) {
            for (List<String> fault : List.of(
                    List.of(Events.ENTITIES, "[{\"snowplow_id\": \"secret\"}] and more"),
                    List.of(Events.MERGE, "{\"snowplow_id\": \"secret\", }"))) {
                app.sql("""
                        insert overwrite atomic.events (event_id, collector_tstamp, load_tstamp, %s)
                        values ('broken-7', timestamp '2024-03-09', timestamp '2024-03-09', '%s')""".formatted(fault.get(0), fault.get(1)));
                app.run(STATE + " --log-level debug")
                        .exits(1)
                        .says("IDENTITY_INVALID_EVENT", "'broken-7', " + fault.get(0), "not valid JSON")
                        .neverSays("\"secret");
            }

            app.project.write("dbt_project.yml", "{name: app, profile: app, models: {+file_format: parquet}}");
            app.run(STATE).exits(1).says("NOT_SUPPORTED", "'parquet'", "file_format");
            assertThat(app.query("show tables in analytics_derived")).isEmpty();
        }
    }

    @Test
    void aRunThatDiesBetweenCommitsIsUndoneWithoutTheOldEvents() {
        try (IdentityProject app = new IdentityProject(Spark.ICEBERG, folder)) {
            app.add(sighting("e1", "A", "desk", 1), sighting("e2", "B", "phone", 2));
            app.run(STATE).succeeds();
            app.sql("delete from atomic.events").add(sighting("e3", "C", "tv", 3), merge("m1", "B", "A", 4));

            // With the claim stored and its link not, nothing in the events would look new.
            assertThatThrownBy(
                            () -> Interruption.deathAt("/[*] scope ").during(app.project, SparkIdentitiesTest::advance))
                    .isInstanceOf(Interruption.Death.class);
            app.run("identity report").exits(2).says("IDENTITY_RUN_UNFINISHED");
            app.run("run --select snowplow_identities_id_changes").exits(1).says("IDENTITY_RUN_UNFINISHED");

            app.run("run").succeeds();
            app.holdsEverything();
            assertThat(passingTables(app)).isEmpty();
        }
    }

    @Test
    void aRunThatIsOvertakenFailsAndLeavesWhatItWroteToBeUndone() {
        try (IdentityProject app = new IdentityProject(Spark.ICEBERG, folder)) {
            app.add(sighting("e1", "A", "desk", 1));
            app.run(STATE).succeeds();
            app.add(sighting("e2", "B", "phone", 2));

            Interruption other = new Interruption(
                    "insert overwrite",
                    () -> app.add(sighting("e3", "C", "tv", 100)).run(STATE).succeeds());
            assertThatThrownBy(() -> other.during(app.project, SparkIdentitiesTest::advance))
                    .hasMessageContaining("Another run was changing");
            app.run("identity report").exits(2).says("IDENTITY_RUN_UNFINISHED");

            app.run(STATE).succeeds();
            assertThat(app.query("select snowplow_id from @state__ids order by 1"))
                    .containsExactly(row("A"), row("B"), row("C"));
            assertThat(passingTables(app)).isEmpty();
        }
    }

    private static void advance(Session session) {
        RelationName state = RelationName.of(null, "analytics_derived", "snowplow_identities_state");
        new StateRun(session, state, Storage.DEFAULT, PackageDefaults.with(Map.of()), Event.at(1000))
                .run("select * from atomic.events", false, null, Staging.MAY_COMMIT);
    }

    private static List<List<Object>> passingTables(IdentityProject app) {
        return app.query("show tables in analytics_derived like '*__varve_*'");
    }
}
