package dev.varve.identity.state;

import static dev.varve.identity.state.Event.at;
import static dev.varve.identity.state.Event.merge;
import static dev.varve.identity.state.Event.sighting;
import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Digests;
import dev.varve.testing.Engine;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a run reads, what it leaves alone, and how the next one mends it. */
class RunsTest {
    private static final String IDS = "select snowplow_id from @new_identities order by 1";

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void theWindowFollowsTheMarkAndNeverTheFuture(Engine engine) {
        try (IdentityProject app = new IdentityProject(engine, folder)
                .vars("snowplow__start_date: '2024-03-02', snowplow__lookback_days: 2")) {
            app.add(sighting("e1", "early", null, 23), sighting("e2", "A", null, 200));
            app.run("run").succeeds();
            app.add(sighting("e3", "B", null, 152), sighting("e4", "backdated", null, 151));
            app.add(sighting("e5", "C", null, 1).loadedAt(at(0).plusYears(900)));
            app.run("run").succeeds();
            app.add(sighting("e6", "D", null, 1).loadedAt(LocalDateTime.now(ZoneOffset.UTC)));
            app.run("run").succeeds();
            assertThat(app.query(IDS)).containsExactly(row("A"), row("B"), row("C"), row("D"));

            app.sql("delete from atomic.events where event_id = 'e2'")
                    .run("run --full-refresh")
                    .succeeds();
            assertThat(app.query(IDS)).containsExactlyInAnyOrder(row("B"), row("C"), row("D"), row("backdated"));
        }
    }

    @ParameterizedTest
    @EnumSource
    void onlyRowsThatChangeGetTheNewRunsTime(Engine engine) {
        try (IdentityProject app = new IdentityProject(engine, folder)) {
            app.add(sighting("e1", "A", "desk", 1), sighting("e2", "B", "phone", 2))
                    .add(merge("m1", "B", "A", 3), merge("m2", "Y", "X", 3));
            app.run("run").succeeds();
            Object first =
                    app.query("select max(changed_at) from @id_changes").get(0).get(0);

            app.add(sighting("e3", "A", "tv", 9), sighting("e0", "B", "phone", 0))
                    .add(merge("m3", "C", "A", 9), merge("m4", "X", "W", 9));
            app.run("run").succeeds();

            assertThat(app.query("select snowplow_id from @snowplow_id_mapping where model_tstamp = '" + first + "'"))
                    .containsExactly(row("B"));
            assertThat(app.query("select previous_snowplow_id, snowplow_id from @id_changes where changed_at = '"
                            + first + "'"))
                    .containsExactlyInAnyOrder(row(null, "A"), row("B", "A"), row("Y", "X"));
        }
    }

    @ParameterizedTest
    @EnumSource
    void theNextRunMendsOneThatStopped(Engine engine) {
        try (IdentityProject app = new IdentityProject(engine, folder).add(sighting("e1", "A", "desk", 1))) {
            app.run("run").succeeds();
            int hour = 100;
            // These stop it before the state commits, before the tables do, and before they note that they have.
            for (String hook : List.of(
                    "snowplow_identities_state: {+post-hook: select from nowhere}",
                    "snowplow_identities_identifier_mapping: {+post-hook: select from nowhere}",
                    "snowplow_identities_id_changes: {+post-hook: {sql: select from nowhere, transaction: false}}")) {
                hour += 100;
                app.add(sighting("e" + hour, "I" + hour, "phone", hour), merge("m" + hour, "I" + hour, "A", hour + 1));
                app.project.write(
                        "dbt_project.yml", "name: app\nprofile: app\nmodels: {snowplow_identities: {" + hook + "}}");
                app.run("run").exits(1);

                app.vars("").run("run").succeeds();
                app.holdsEverything();
            }
            app.add(merge("late", "A", "Z", 1)).sql("drop table " + IdentityProject.PREFIX + "id_mapping_scd");
            app.run("run -s snowplow_identities_state --full-refresh").succeeds();
            app.add(sighting("last", "A", "tv", 900))
                    .run("run -s snowplow_identities_state")
                    .succeeds();
            app.run("run --empty").succeeds();
            app.holdsEverything();
            assertThat(app.query("select * from @state__pending")).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aDeferredStateIsOnlyRead(Engine engine) {
        try (IdentityProject app = new IdentityProject(engine, folder).add(sighting("e1", "A", "desk", 1))) {
            app.run("run --target prod -s snowplow_identities_state").succeeds();
            app.project.copy("target", "state");

            app.run("run -s snowplow_identities_new_identities --defer --state state")
                    .succeeds();

            assertThat(app.query(IDS)).containsExactly(row("A"));
            assertThat(app.query("select * from prod_derived.snowplow_identities_state__pending"))
                    .hasSize(6);
        }
    }

    @ParameterizedTest
    @EnumSource
    void timesAreUtcAndCutWhateverTheirForm(Engine engine) {
        Map<String, String> forms = Map.of(
                "2024-03-01T09:00:00.1234569Z", "2024-03-01 09:00:00.123456",
                "2024-03-01T09:00:00.9999999", "2024-03-01 09:00:00.999999",
                "2024-03-01T00:30:00+02:00", "2024-02-29 22:30:00",
                "2024-03-01 09:00:00.5-0330", "2024-03-01 12:30:00.500000",
                "2024-03-01t09:00z", "2024-03-01 09:00:00",
                "2024-03-01T09:00+01", "2024-03-01 08:00:00",
                "2024-03-01T09:00", "2024-03-01 09:00:00",
                "2024-02-29", "2024-02-29 00:00:00");
        try (IdentityProject app = new IdentityProject(engine, folder)) {
            app.project.write("dbt_project.yml", """
                    name: app
                    profile: app
                    models: {+pre-hook: "set timezone = 'Asia/Tokyo'"}""");
            app.sql("alter table atomic.events alter derived_tstamp type timestamptz");
            app.sql("alter table atomic.events alter load_tstamp type timestamptz");
            forms.keySet().forEach(form -> app.sql("""
                    insert into atomic.events (event_id, derived_tstamp, load_tstamp, %s) values
                    ('e', '2024-03-01 09:00:00+01', '2024-03-02 00:00:00+00', '[{"snowplow_id": "%2$s", "created_at": "%2$s"}]')""".formatted(Events.ENTITIES, form)));

            app.run("run").succeeds();

            assertThat(app.query("select snowplow_id, created_at, first_derived_tstamp from @new_identities"))
                    .containsExactlyInAnyOrderElementsOf(forms.entrySet().stream()
                            .map(form -> row(form.getKey(), form.getValue(), "2024-03-01 08:00:00"))
                            .toList());
            assertThat(app.query("select mark_at from @state")).containsExactly(row("2024-03-02 00:00:00"));
        }
    }

    @ParameterizedTest
    @EnumSource
    void anyColumnCanBeAHashedIdentifier(Engine engine) {
        try (IdentityProject app = new IdentityProject(engine, folder)
                .add(sighting("e1", "A", " ÉMILE.İΣ@Example.com ", 1))
                .sql("alter table atomic.events add \"Member No\" integer default 42")
                .vars(
                        "snowplow__hash_identifiers: true, snowplow__identifiers: [{reference: DOMAIN_USERID, alias: eMail},"
                                + " {reference: Member No, alias: member}]")) {
            app.run("build --log-level debug").succeeds().neverSays("example.com");

            String email = Digests.hex("SHA-256", "émile.iσ@example.com");
            String member = Digests.hex("SHA-256", "42");
            assertThat(app.query("select email, member from @new_identities")).containsExactly(row(email, member));
            for (String table : List.of("@identifier_mapping", "@state__values")) {
                assertThat(app.query("select id_type, id_value from " + table + " order by 1"))
                        .containsExactly(row("eMail", email), row("member", member));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void mergesCanBeFilteredByAppAndIdentifiersLeftOut(Engine engine) {
        try (IdentityProject app = new IdentityProject(engine, folder)
                .add(sighting("e1", "A", "desk", 1), merge("m1", "B", "A", 2), merge("m2", "C", "A", 2))
                .sql("update atomic.events set app_id = 'it''s' where event_id = 'm2'")
                .vars("snowplow__identities_app_id: [\"it's\"], snowplow__identifiers: []")) {
            app.run("run").succeeds();
            app.add(sighting("e2", "D", "desk", 3)).run("run").succeeds();

            assertThat(app.query("select snowplow_id from @snowplow_id_mapping"))
                    .containsExactly(row("C"));
            assertThat(app.query(IDS)).containsExactly(row("A"), row("D"));
            assertThat(app.query("select * from @identifier_mapping")).isEmpty();
        }
    }
}
