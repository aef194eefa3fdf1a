package dev.varve.identity.state;

import static dev.varve.identity.state.Event.merge;
import static dev.varve.identity.state.Event.sighting;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Bad events, bad vars and a state that cannot be trusted are named, and change nothing. */
class BadInputTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void anInvalidEventIsNamedAndLeavesTheMark(Engine engine) {
        List<List<String>> faults = List.of(
                List.of(Events.ENTITIES, "[{\"snowplow_id\": \"secret", "not valid JSON"),
                List.of(Events.ENTITIES, "[{\"snowplow_id\": \"secret\", \"created_at\": \"now\"}]", "created_at"),
                List.of(Events.MERGE, "{\"snowplow_id\": \"secret\", }", "not valid JSON"),
                List.of(
                        Events.MERGE,
                        "{\"snowplow_id\": \"A\", \"merged\": [{\"snowplow_id\": \"secret\", \"merged_at\": \"2023-02-29\"}]}",
                        "merged_at"));
        try (IdentityProject app = new IdentityProject(engine, folder).add(sighting("e1", "A", "desk", 1))) {
            app.run("run").succeeds();
            List<String> before = app.contents();
            app.add(sighting("e2", "B", "phone", 100), merge("m1", "B", "A", 101));
            for (List<String> fault : faults) {
                app.sql("insert into atomic.events (event_id, collector_tstamp, load_tstamp, %s)"
                                .formatted(fault.get(0))
                        + " values ('broken-7', '2024-03-09', '2024-03-09', '" + fault.get(1) + "')");

                app.run("run --log-level debug")
                        .exits(1)
                        .says("IDENTITY_INVALID_EVENT", "'broken-7', " + fault.get(0), fault.get(2))
                        .neverSays("\"secret");
                app.run("run --full-refresh").exits(1).says("IDENTITY_INVALID_EVENT");

                assertThat(app.contents()).isEqualTo(before);
                app.sql("delete from atomic.events where event_id = 'broken-7'");
            }
            app.run("run").succeeds();
            app.holdsEverything();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aBadTimestampInAColumnOfTextIsNamed(Engine engine) {
        try (IdentityProject app = new IdentityProject(engine, folder).add(sighting("e1", "A", "desk", 1))) {
            app.sql("alter table atomic.events alter derived_tstamp type text");
            app.sql("alter table atomic.events alter load_tstamp type text");
            app.run("run").succeeds();
            app.holdsEverything();

            app.add(sighting("e2", "B", "desk", 2));
            app.sql("update atomic.events set derived_tstamp = 'noon' where event_id = 'e2'");
            app.run("run").exits(1).says("IDENTITY_INVALID_EVENT", "'e2', derived_tstamp");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aMissingColumnIsNamedBeforeAnythingIsWritten(Engine engine) {
        try (IdentityProject app = new IdentityProject(engine, folder)) {
            app.vars("snowplow__identifiers: [{reference: userid, alias: person}]")
                    .run("run")
                    .exits(1)
                    .says("IDENTITY_MISSING_COLUMN", "userid", "user_id");

            assertThat(app.query("select 1 from information_schema.tables where table_schema = 'analytics_derived'"))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            snowplow__identifiers      | 7
            snowplow__identifiers      | [user_id]
            snowplow__identifiers      | [{reference: user_id, alias: user id}]
            snowplow__identifiers      | [{reference: user_id, alias: Created_At}]
            snowplow__identifiers      | [{reference: user_id}, {reference: app_id, alias: user_id}]
            snowplow__identifiers      | [{reference: user_id, alais: person}]
            snowplow__start_date       | March
            snowplow__hash_identifiers | sometimes
            snowplow__lookback_days    | -1
            snowplow__app_id           | {web: true}
            """)
    void aBadVarIsNamed(String name, String value) {
        try (IdentityProject app = new IdentityProject(Engine.DUCKDB, folder)) {
            app.vars(name + ": " + value).run("run").exits(1).says("IDENTITY_INVALID_SETTING", name);
        }
    }

    @Test
    void aChangedVarNeedsAFullRefresh() {
        try (IdentityProject app = new IdentityProject(Engine.DUCKDB, folder).add(sighting("e1", "A", "desk", 1))) {
            app.run("run").succeeds();
            List<String> before = app.contents();
            app.add(sighting("e2", "B", "desk", 2)).sql("create view atomic.other as select * from atomic.events");
            for (String change : List.of(
                    "snowplow__events_table: other",
                    "snowplow__start_date: 2021-01-01",
                    "snowplow__identifiers: []",
                    "snowplow__hash_identifiers: true",
                    "snowplow__app_id: [web]",
                    "snowplow__identities_app_id: [web]")) {
                String name = change.substring(0, change.indexOf(':'));
                app.vars(change).run("run").exits(1).says("IDENTITY_SETTING_CHANGED", name, "--full-refresh");
            }
            app.run("run -s snowplow_identities_id_changes --full-refresh")
                    .exits(1)
                    .says("IDENTITY_SETTING_CHANGED");
            assertThat(app.contents()).isEqualTo(before);

            app.run("run --full-refresh").succeeds();
            app.vars("snowplow__identities_app_id: web, snowplow__lookback_days: 5, snowplow__start_date: 2020-01-01");
            app.run("run").succeeds();
            app.holdsEverything();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aStateThatIsNewerOrIncompleteIsRefused(Engine engine) {
        try (IdentityProject app = new IdentityProject(engine, folder).add(sighting("e1", "A", "desk", 1))) {
            app.run("run -s snowplow_identities_id_changes").exits(1).says("IDENTITY_STATE_MISSING");
            app.run("run").succeeds();

            app.sql("drop table " + IdentityProject.PREFIX + "state__claims");
            app.run("run").exits(1).says("IDENTITY_STATE_MISSING", "state__claims");

            app.sql("update " + IdentityProject.PREFIX + "state set format = 2");
            app.run("run").exits(1).says("IDENTITY_NEWER_FORMAT");
            app.run("run -s snowplow_identities_id_changes").exits(1).says("IDENTITY_NEWER_FORMAT");

            app.run("run --full-refresh").succeeds();
            app.holdsEverything();
        }
    }
}
