package dev.varve.identity.resolver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Plain;
import dev.varve.testing.Engine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;
import org.apache.commons.io.file.PathUtils;

/** Random events and erasures, some late and some repeated, cut into random runs. */
class ResolverPropertyTest {
    private static final int EVENTS = 70;
    private static final List<String> SETTINGS = List.of(
            "[{name: user_id, unique: true, blocked: [u0]}, {name: email}, {name: device}]",
            "[{name: user_id, unique: true}, {name: email, limit: 1}, {name: device, limit: 2, ttl_days: 2}]",
            "[{name: user_id, unique: true}, {name: device, columns: [device, domain_userid], ttl_days: 1}]",
            "[{name: email, limit: 2, ttl_days: 3}, {name: user_id, limit: 1}, {name: device, ttl_days: 0}]");
    private static final Map<String, String> TABLES = Map.of(
            "new_identities", "*",
            "merge_events", "*",
            "identifier_mapping", "*",
            "id_mapping_scd", "*",
            "snowplow_id_mapping", "active_snowplow_id, snowplow_id, merged_at",
            "id_changes", "id_change_key, change_type, first_seen_event_id, first_seen_app_id");

    private Path folder;

    @BeforeTry
    void makeFolder() throws IOException {
        folder = Files.createTempDirectory("varve-resolver");
    }

    @AfterTry
    void removeFolder() throws IOException {
        PathUtils.deleteDirectory(folder);
    }

    @Property(tries = 10, seed = "6", edgeCases = EdgeCasesMode.NONE, shrinking = ShrinkingMode.OFF)
    void afterEveryRunTheRowsAreThoseOfOnePass(@ForAll Engine engine, @ForAll long seed) {
        Random random = new Random(seed);
        List<Map<String, Object>> types = types(random);
        try (ResolverProject resolver = project(engine, types)) {
            List<Map<String, Object>> soFar = new ArrayList<>();
            for (List<Map<String, Object>> run : runs(random)) {
                soFar.addAll(run);
                resolver.add(run).resolve().succeeds();
                assertThat(resolver.resolved()).containsExactlyInAnyOrderEntriesOf(NaiveResolver.resolve(types, soFar));
            }
        }
    }

    @Property(tries = 3, seed = "7", edgeCases = EdgeCasesMode.NONE, shrinking = ShrinkingMode.OFF)
    void theSixTablesFollowEveryCorrection(@ForAll Engine engine, @ForAll long seed) {
        Random random = new Random(seed);
        try (ResolverProject resolver = project(engine, types(random))) {
            for (List<Map<String, Object>> run : runs(random)) {
                resolver.add(run)
                        .project()
                        .run(random.nextInt(4) == 0 ? "run -s " + ResolverProject.MODEL : "run")
                        .succeeds();
            }
            resolver.project().run("run").succeeds();
            List<Object> stepwise = everything(resolver);
            resolver.project().run("run --full-refresh").succeeds();
            assertThat(stepwise).isEqualTo(everything(resolver));
        }
    }

    private ResolverProject project(Engine engine, List<Map<String, Object>> types) {
        return new ResolverProject(engine, folder, types).var("snowplow__lookback_days", 30L);
    }

    private static List<Object> everything(ResolverProject resolver) {
        List<Object> contents = new ArrayList<>(List.of(resolver.resolved()));
        TABLES.forEach((table, columns) -> contents.add(resolver.project()
                .query("select " + columns + " from analytics_derived.snowplow_identities_" + table
                        + " order by 1, 2, 3")));
        return contents;
    }

    private static List<Map<String, Object>> types(Random random) {
        return Plain.list(ResolverProject.yaml(SETTINGS.get(random.nextInt(SETTINGS.size())))).stream()
                .map(Plain::map)
                .toList();
    }

    private static List<List<Map<String, Object>>> runs(Random random) {
        List<Map<String, Object>> rows = new ArrayList<>();
        int people = 4 + random.nextInt(20);
        for (int i = 0; i < EVENTS; i++) {
            rows.add(event(random, random.nextInt(10) == 0 ? random.nextInt(EVENTS) : i, people));
        }
        for (int i = random.nextInt(7); i > 0; i--) {
            rows.add(erasure(random, people));
        }
        rows.sort(Comparator.comparing(row -> (String) row.getOrDefault("load_tstamp", row.get("erased_at"))));
        for (int i = random.nextInt(8); i > 0; i--) {
            Collections.swap(rows, random.nextInt(rows.size()), random.nextInt(rows.size()));
        }
        List<List<Map<String, Object>>> runs = new ArrayList<>();
        for (int start = 0; start < rows.size(); ) {
            int end = Math.min(rows.size(), start + random.nextInt(30));
            runs.add(rows.subList(start, end));
            start = end;
        }
        return runs;
    }

    private static Map<String, Object> event(Random random, int number, int people) {
        Map<String, Object> event = new LinkedHashMap<>();
        event.put("event_id", "e" + number);
        event.put("app_id", random.nextBoolean() ? "web" : "Web");
        event.put("page", "/" + number);
        event.put("load_tstamp", time(random));
        event.put(random.nextInt(5) == 0 ? "collector_tstamp" : "derived_tstamp", time(random));
        int person = random.nextInt(people);
        for (String column : List.of("user_id", "email", "device", "device", "domain_userid")) {
            if (random.nextInt(5) < 2) {
                event.put(column, random.nextInt(15) == 0 ? "NULL" : value(random, column, person));
            }
        }
        return event;
    }

    /** Neighbours share some of their devices and addresses. */
    private static String value(Random random, String column, int person) {
        return column.charAt(0) + "" + (column.equals("user_id") ? person : 2 * person + random.nextInt(3));
    }

    private static Map<String, Object> erasure(Random random, int people) {
        String type = List.of("user_id", "device", "snowplow_id").get(random.nextInt(3));
        String value = type.equals("snowplow_id")
                ? NaiveResolver.idOf("e" + random.nextInt(EVENTS))
                : value(random, type, random.nextInt(people));
        return Map.of("id_type", type, "id_value", value, "erased_at", time(random));
    }

    /** Few enough for many ties. */
    private static String time(Random random) {
        return "2024-03-0" + (1 + random.nextInt(9)) + " 0" + random.nextInt(4) + ":00:00";
    }
}
