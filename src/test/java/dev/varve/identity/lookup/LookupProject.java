package dev.varve.identity.lookup;

import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.testing.CommandResult;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Makes projects whose events come from two short tables: {@code sightings} and {@code merges}. Times are minutes. */
final class LookupProject {
    private LookupProject() {}

    static TestProject create(Engine engine, Path folder) {
        return new TestProject(engine, folder)
                .write("packages.yml", "packages: [{package: varve/snowplow_identities}]")
                .sql("""
                        create schema atomic;
                        create table sightings (id text, device text, login text, minute int);
                        create table merges (child text, parent text, minute int);
                        create view atomic.events as
                        select event_id, 'web' as app_id, device as domain_userid, login as user_id,
                          happened as collector_tstamp, happened as derived_tstamp, happened as load_tstamp,
                          entities as contexts_com_snowplowanalytics_snowplow_identity_2,
                          payload as unstruct_event_com_snowplowanalytics_snowplow_identity_merge_2
                        from (
                          select *, timestamp '2024-03-01' + minute * interval '1 minute' as happened from (
                            select 'seen-' || id || minute as event_id, device, login, minute,
                              '[{"snowplow_id": "' || id || '"}]' as entities, null as payload
                            from sightings
                            union all
                            select 'merge-' || child, null, null, minute, null,
                              '{"snowplow_id": "' || parent || '", "merges": ["' || child || '"]}'
                            from merges) listed) timed""");
    }

    static void build(TestProject project) {
        project.run("run --select snowplow_identities_state").succeeds();
    }

    /** One list of the JSON output. Each row is its values with spaces between, and a time is hours and minutes. */
    static List<String> rows(CommandResult result, String section) {
        return Plain.list(Plain.map(Json.parse("the output", result.out())).get(section)).stream()
                .map(row -> Plain.map(row).values().stream()
                        .map(value -> String.valueOf(value).replaceAll("2024-03-01.(\\d\\d:\\d\\d):00", "$1"))
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
