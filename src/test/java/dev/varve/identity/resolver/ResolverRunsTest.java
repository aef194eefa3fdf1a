package dev.varve.identity.resolver;

import static dev.varve.identity.resolver.ResolverProject.MODEL;
import static dev.varve.identity.resolver.ResolverProject.RESOLVED;
import static dev.varve.identity.resolver.ResolverProject.idOf;
import static dev.varve.identity.resolver.ResolverProject.yaml;
import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Plain;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a run reads, keeps and refuses, beyond the rules themselves. */
class ResolverRunsTest {
    private static final Object TYPES = yaml("[{name: user_id, unique: true}, {name: device}]");

    @TempDir
    Path folder;

    private static Map<String, Object> event(String id, String time, String user, String device) {
        String at = "2024-03-" + time + ":00:00";
        return Plain.mapOf("event_id", id, "derived_tstamp", at, "load_tstamp", at, "user_id", user, "device", device);
    }

    private static Map<String, Object> erasure(String type, String value, String time) {
        return Map.of("id_type", type, "id_value", value, "erased_at", "2024-03-" + time + ":00:00");
    }

    @ParameterizedTest
    @EnumSource
    void anErasedPersonLeavesEveryTableAndLogAndStaysAway(Engine engine) {
        try (ResolverProject resolver = new ResolverProject(engine, folder, TYPES)) {
            TestProject project = resolver.var("snowplow__lookback_days", 9L).project();
            resolver.add(List.of(
                    event("e1", "01 01", null, "secret-phone"),
                    event("e2", "01 02", "secret-ann", "tv"),
                    event("e3", "01 03", "secret-ann", "secret-phone"),
                    event("e4", "03 01", "bob", "tv")));
            project.run("run --log-level debug").succeeds().neverSays("secret-");
            resolver.add(List.of(erasure("user_id", "secret-ann", "02 00")));
            project.run("build --log-level debug").succeeds().neverSays("secret-");

            assertThat(project.read("logs/dbt.log")).doesNotContain("secret-");
            for (List<Object> table : project.query(
                    "select table_name from information_schema.tables where table_schema = 'analytics_derived'")) {
                assertThat(project.query("select * from analytics_derived." + table.get(0))
                                .toString())
                        .doesNotContain("secret-", NaiveResolver.idOf("e1"), NaiveResolver.idOf("e2"));
            }

            // Half cleaned, the source no longer ties the phone to the request.
            project.sql("delete from atomic.events where user_id = 'secret-ann'");
            resolver.add(List.of(event("e5", "01 04", null, "tv"))).resolve().succeeds();
            assertThat(resolver.resolved()).containsOnlyKeys("e4", "e5");
            project.sql("delete from atomic.requests");
            resolver.add(List.of(event("e6", "01 00", null, "tv"))).resolve().succeeds();
            assertThat(resolver.resolved()).containsOnlyKeys("e4", "e5", "e6");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aLateRowReplaysItsOwnGroupFromWhatWasKept(Engine engine) {
        try (ResolverProject resolver = new ResolverProject(engine, folder, TYPES)) {
            resolver.add(List.of(
                            event("e1", "09 05", "ann", "phone"),
                            event("e2", "09 06", "bob", "tv"),
                            event("e3", "09 07", "null", "phone")))
                    .resolve()
                    .says("RESOLVED 3");
            resolver.resolve().says("RESOLVED 0");
            resolver.project().sql("delete from atomic.events");
            resolver.add(List.of(event("late", "09 01", null, "phone"), event("lost", "01 01", null, "phone")))
                    .resolve()
                    .says("RESOLVED 3");

            Map<String, Map<String, Object>> rows = resolver.resolved();
            assertThat(rows).containsOnlyKeys("late", "e1", "e2", "e3");
            assertThat(idOf(rows.get("e3"))).isEqualTo(NaiveResolver.idOf("late"));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRunThatFailsAtItsEndLeavesNothingAndTheNextMendsIt(Engine engine) {
        try (ResolverProject resolver = new ResolverProject(engine, folder, TYPES)) {
            TestProject project = resolver.project();
            resolver.add(List.of(event("e1", "01 05", "ann", "phone")))
                    .resolve()
                    .succeeds();
            Map<String, Map<String, Object>> before = resolver.resolved();
            resolver.add(List.of(event("e0", "01 01", null, "phone")));
            String settings = project.read("dbt_project.yml");
            project.write(
                    "dbt_project.yml",
                    "{models: {snowplow_identities: {+post-hook: select missing}}, " + settings.substring(1));
            resolver.resolve().exits(1);
            project.run("run --full-refresh -s " + MODEL).exits(1);
            assertThat(resolver.resolved()).isEqualTo(before);

            project.write("dbt_project.yml", settings);
            resolver.resolve().succeeds();
            assertThat(idOf(resolver.resolved().get("e1"))).isEqualTo(NaiveResolver.idOf("e0"));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aMergeEventListsAHundredOlderEntriesAcrossRuns(Engine engine) {
        List<Map<String, Object>> events = new ArrayList<>();
        for (int i = 0; i < 110; i++) {
            String day = i < 105 ? "01" : "02";
            events.add(event("a" + i, day + " 0" + i % 3, null, "d" + i));
            events.add(event("b\"\\é" + i, day + " 1" + i % 3, "ann", "d" + i));
        }
        events.forEach(event -> event.values().removeIf(value -> value == null));
        try (ResolverProject resolver = new ResolverProject(engine, folder, TYPES)) {
            resolver.add(events.subList(0, 210)).resolve().succeeds();
            resolver.add(events.subList(210, 220)).resolve().says("RESOLVED 15");
            assertThat(resolver.resolved())
                    .containsExactlyInAnyOrderEntriesOf(NaiveResolver.resolve(
                            Plain.list(TYPES).stream().map(Plain::map).toList(), events));
        }
    }

    @ParameterizedTest
    @EnumSource
    void readsOtherTypesFiltersAndFollowsNewColumns(Engine engine) {
        try (ResolverProject resolver = new ResolverProject(engine, folder, TYPES)) {
            TestProject project =
                    resolver.var("snowplow__app_id", List.of("web")).project().sql("""
                    drop table atomic.events;
                    create table atomic.events ("Event_ID" int, app_id text, collector_tstamp timestamptz,
                      derived_tstamp text, load_tstamp text, user_id int, device text, "100%s" int);
                    insert into atomic.events values
                      (1, 'web', '2024-03-01 09:00:00.000001+02', null, '2024-03-01', 7, 'a', 1),
                      (2, 'ios', null, '2024-03-01', '2024-03-01', 7, 'b', 2),
                      (3, 'web', null, '2024-03-01', '2019-03-01', 7, 'c', 3),
                      (4, 'web', null, null, '2024-03-01', 7, 'd', 4),
                      (null, 'web', null, '2024-03-01', '2024-03-01', 7, 'e', 5)""");
            resolver.resolve().succeeds();
            project.sql("""
                    alter table atomic.events add column added text;
                    insert into atomic.events values (6, 'web', null, '2024-02-30', '2024-03-02', 0, 'a', 6, 'new')""");
            resolver.resolve().exits(1).says("IDENTITY_INVALID_EVENT", "'6'", "derived_tstamp");
            project.sql("update atomic.events set derived_tstamp = '2024-03-02T10:00:00Z' where added = 'new'");
            resolver.resolve().succeeds();

            String entity = "[{\"snowplow_id\":\"%s\",\"created_at\":\"2024-03-01T07:00:00.000001Z\"}]"
                    .formatted(NaiveResolver.idOf("1"));
            assertThat(project.query("select event_id, user_id, \"100%s\", added, " + Layout.ENTITY + " from "
                            + RESOLVED + " order by 1"))
                    .containsExactly(row("1", 7, 1, null, entity), row("6", null, 6, "new", entity));
        }
    }

    @ParameterizedTest
    @EnumSource
    void namesWhatIsWrongAndChangesNothing(Engine engine) {
        try (ResolverProject resolver = new ResolverProject(engine, folder, yaml("[{name: devise}]"))) {
            TestProject project =
                    resolver.add(List.of(event("e1", "01 01", "ann", "tv"))).project();
            resolver.resolve().exits(1).says("IDENTITY_MISSING_COLUMN", "devise", "Did you mean 'device'?");
            assertThat(project.query(
                            "select 1 from information_schema.tables where table_schema = 'analytics_derived'"))
                    .isEmpty();

            resolver.resolver(Map.of("identifiers", TYPES, "erasures", "requests"))
                    .resolve()
                    .succeeds();
            resolver.add(List.of(event("e2", "01 02", "bob", "tv"), erasure("userid", "secret", "02 00")));
            resolver.resolve()
                    .exits(1)
                    .says("IDENTITY_INVALID_SETTING", "Did you mean 'user_id'?")
                    .neverSays("secret");
            project.sql("update atomic.requests set id_type = 'secret', id_value = 'user_id'");
            resolver.resolve().exits(1).says("swapped").neverSays("secret");
            project.sql("delete from atomic.requests; update " + RESOLVED + "__progress set format = 2");
            resolver.resolve().exits(1).says("IDENTITY_NEWER_FORMAT");
            project.sql("update " + RESOLVED + "__progress set format = 1; drop table " + RESOLVED + "__links");
            resolver.resolve().exits(1).says("IDENTITY_STATE_MISSING", "__links");
            resolver.resolver(Map.of("identifiers", TYPES));
            resolver.resolve().exits(1).says("IDENTITY_SETTING_CHANGED", "varve__resolver", "--full-refresh");
            assertThat(resolver.resolved()).containsOnlyKeys("e1");

            project.run("run --full-refresh -s " + MODEL).succeeds();
            assertThat(resolver.resolved()).containsOnlyKeys("e1", "e2");
        }
    }
}
