package dev.varve.identity.resolver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Plain;
import dev.varve.testing.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each example in two runs, the first with half of its events, through to the six tables. */
class ResolverCasesTest {
    @TempDir
    Path folder;

    /** The event that each id was made from. */
    private final Map<Object, String> names = new HashMap<>();

    static List<Arguments> cases() throws IOException {
        List<Arguments> cases = new ArrayList<>();
        String text = Files.readString(Path.of("src/test/resources/identity/resolver-cases.yml"));
        for (Object each : Plain.list(ResolverProject.yaml(text))) {
            for (Engine engine : Engine.values()) {
                cases.add(Arguments.of(Named.of((String) Plain.map(each).get("name"), each), engine));
            }
        }
        return cases;
    }

    @ParameterizedTest(name = "{0} on {1}")
    @MethodSource("cases")
    void holds(Map<String, Object> example, Engine engine) {
        List<Map<String, Object>> events = maps(example.get("events"));
        events.forEach(event -> names.put(NaiveResolver.idOf(eventId(event)), eventId(event)));
        try (ResolverProject resolver = new ResolverProject(engine, folder, example.get("identifiers"))) {
            resolver.add(events.subList(0, events.size() / 2)).resolve().succeeds();
            resolver.add(events.subList(events.size() / 2, events.size())).add(maps(example.get("erasures")));
            resolver.project().run("run").succeeds();

            Map<String, Map<String, Object>> rows = resolver.resolved();
            assertThat(assigned(rows)).isEqualTo(example.get("assigned"));
            assertThat(nulled(events, rows)).isEqualTo(Plain.map(example.get("nulled")));
            assertThat(merges(rows)).isEqualTo(example.get("merges"));
            assertThat(clusters(resolver, rows)).isEqualTo(example.get("clusters"));
            Map<String, Object> ids = Plain.map(example.get("ids"));
            Plain.map(ids.get("identities"))
                    .forEach((event, id) ->
                            assertThat(ResolverProject.idOf(rows.get(event))).isEqualTo(id));
            Plain.map(ids.get("merge_events"))
                    .forEach((trigger, id) -> assertThat(merge(rows.get(id))).containsEntry("trigger", trigger));
        }
    }

    private Map<String, String> assigned(Map<String, Map<String, Object>> rows) {
        Map<String, String> assigned = new TreeMap<>();
        rows.forEach((event, row) -> {
            if (!row.containsKey(Layout.MERGE)) {
                assigned.put(event, names.get(ResolverProject.idOf(row)));
            }
        });
        return assigned;
    }

    private static Map<String, List<String>> nulled(
            List<Map<String, Object>> events, Map<String, Map<String, Object>> rows) {
        Map<String, List<String>> nulled = new TreeMap<>();
        for (Map<String, Object> event : events) {
            Map<String, Object> row = rows.getOrDefault(eventId(event), event);
            for (String column : ResolverProject.IDENTIFIERS) {
                if (event.containsKey(column) && !row.containsKey(column)) {
                    nulled.computeIfAbsent(eventId(event), id -> new ArrayList<>())
                            .add(column);
                }
            }
        }
        return nulled;
    }

    private List<Map<String, Object>> merges(Map<String, Map<String, Object>> rows) {
        return rows.values().stream()
                .filter(row -> row.containsKey(Layout.MERGE))
                .map(this::merge)
                .toList();
    }

    private Map<String, Object> merge(Map<String, Object> row) {
        Map<String, Object> payload = Plain.map(row.get(Layout.MERGE));
        String time = row.get("derived_tstamp").toString().replace(' ', 'T');
        Map<String, Object> newest = maps(payload.get("merged")).stream()
                .filter(entry -> entry.get("merged_at").toString().startsWith(time))
                .findFirst()
                .orElseThrow();
        return Map.of(
                "trigger", newest.get("triggering_event_id"),
                "survivor", names.get(payload.get("snowplow_id")),
                "lists",
                        Plain.list(payload.get("merges")).stream()
                                .map(names::get)
                                .sorted()
                                .toList());
    }

    private Map<String, List<String>> clusters(ResolverProject resolver, Map<String, Map<String, Object>> rows) {
        Map<String, String> active = new HashMap<>();
        resolver.project()
                .query(
                        "select snowplow_id, active_snowplow_id from analytics_derived.snowplow_identities_snowplow_id_mapping")
                .forEach(link -> active.put(names.get(link.get(0)), names.get(link.get(1))));
        Map<String, List<String>> clusters = new TreeMap<>();
        assigned(rows).forEach((event, identity) -> {
            if (identity != null) {
                clusters.computeIfAbsent(active.getOrDefault(identity, identity), id -> new ArrayList<>())
                        .add(event);
            }
        });
        return clusters;
    }

    private static String eventId(Map<String, Object> event) {
        return (String) event.get("event_id");
    }

    private static List<Map<String, Object>> maps(Object list) {
        return Plain.list(list).stream().map(Plain::map).toList();
    }
}
