package dev.varve.identity.resolver;

import dev.varve.format.Digests;
import dev.varve.format.Plain;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The rules as docs/resolver.md words them, in one pass and with no thought for speed. Times are whole seconds. */
final class NaiveResolver {
    private final List<Map<String, Object>> types;
    private final List<Cluster> clusters = new ArrayList<>();
    private final Map<Value, LocalDate> lastSeen = new HashMap<>();
    private final Map<Value, Cluster> kept = new HashMap<>();
    private final List<Map<String, Object>> withoutEntity = new ArrayList<>();

    private record Value(Map<String, Object> type, String text) {}

    private static final class Cluster {
        final String id;
        final String createdAt;
        final Set<Value> held = new HashSet<>();
        final Set<Value> shown = new HashSet<>();
        final List<Map<String, Object>> descendants = new ArrayList<>();
        final List<Map<String, Object>> rows = new ArrayList<>();

        Cluster(Map<String, Object> row) {
            id = idOf((String) row.get("event_id"));
            createdAt = jsonTime(row);
        }
    }

    private NaiveResolver(List<Map<String, Object>> types) {
        this.types = types;
    }

    /** What {@link ResolverProject#resolved} must give for these events and erasures. */
    static Map<String, Map<String, Object>> resolve(List<Map<String, Object>> types, List<Map<String, Object>> input) {
        NaiveResolver resolver = new NaiveResolver(types);
        Set<Object> seen = new HashSet<>();
        for (Map<String, Object> row : input.stream().sorted(resolver.order()).toList()) {
            if (row.containsKey("erased_at")) {
                resolver.erase(row);
            } else if (seen.add(row.get("event_id"))) {
                resolver.take(new LinkedHashMap<>(row));
            }
        }
        Map<String, Map<String, Object>> rows = new HashMap<>();
        resolver.withoutEntity.forEach(row -> rows.put((String) row.get("event_id"), row));
        resolver.clusters.forEach(each -> each.rows.forEach(row -> rows.put((String) row.get("event_id"), row)));
        return rows;
    }

    static String idOf(String eventId) {
        StringBuilder id = new StringBuilder("sp_");
        BigInteger hash = new BigInteger(Digests.hex("SHA-256", eventId), 16);
        for (int place = 1; place <= 26; place++) {
            id.append("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
                    .charAt(hash.shiftRight(256 - 5 * place).intValue() & 31));
        }
        return id.toString();
    }

    private Comparator<Map<String, Object>> order() {
        Comparator<Map<String, Object>> order = Comparator.<Map<String, Object>, String>comparing(
                        row -> (String) row.getOrDefault("load_tstamp", row.get("erased_at")))
                .thenComparing(row -> row.containsKey("erased_at") ? "last" : jsonTime(row));
        List<String> columns = new ArrayList<>(List.of("event_id", "app_id"));
        types.forEach(type -> columns.addAll(columns(type)));
        for (String column : columns) {
            order = order.thenComparing(
                    row -> (String) row.get(column), Comparator.nullsFirst(Comparator.naturalOrder()));
        }
        return order;
    }

    private void erase(Map<String, Object> request) {
        Object text = request.get("id_value");
        clusters.removeIf(cluster -> request.get("id_type").equals("snowplow_id")
                ? cluster.id.equals(text)
                        || cluster.descendants.stream()
                                .anyMatch(entry -> entry.get("snowplow_id").equals(text))
                : cluster.shown.stream()
                        .anyMatch(value -> value.type().get("name").equals(request.get("id_type"))
                                && value.text().equals(text)));
        kept.values().retainAll(clusters);
    }

    private void take(Map<String, Object> row) {
        LocalDate day = LocalDate.parse(((String) row.get("load_tstamp")).substring(0, 10));
        lastSeen.forEach((value, seen) -> {
            if (value.type().get("ttl_days") instanceof Long days
                    && seen.plusDays(days).isBefore(day)) {
                clusters.forEach(cluster -> cluster.held.remove(value));
                kept.remove(value);
            }
        });
        List<Value> values = read(row);
        values.forEach(value -> lastSeen.put(value, day));
        Cluster cluster = values.isEmpty() ? null : place(row, values);
        for (Map<String, Object> type : types) {
            for (String column : columns(type)) {
                if (!values.contains(new Value(type, (String) row.get(column)))) {
                    row.remove(column);
                }
            }
        }
        if (cluster == null) {
            withoutEntity.add(row);
        } else {
            row.put(Layout.ENTITY, List.of(Map.of("snowplow_id", cluster.id, "created_at", cluster.createdAt)));
            cluster.rows.add(row);
            cluster.shown.addAll(values);
        }
    }

    private List<Value> read(Map<String, Object> row) {
        Set<Value> values = new LinkedHashSet<>();
        for (Map<String, Object> type : types) {
            for (String column : columns(type)) {
                if (row.get(column) instanceof String text
                        && !text.matches("(?i)|null|undefined|anonymous|-1|[0-]+")
                        && !Plain.strings(type.get("blocked")).contains(text)) {
                    values.add(new Value(type, text));
                }
            }
        }
        return new ArrayList<>(values);
    }

    private Cluster place(Map<String, Object> row, List<Value> values) {
        Set<Value> own = uniques(values);
        List<Cluster> candidates = clusters.stream()
                .filter(cluster -> values.stream().anyMatch(cluster.held::contains))
                .filter(cluster -> own.isEmpty() || own.containsAll(uniques(cluster.held)))
                .sorted(Comparator.<Cluster, String>comparing(cluster -> cluster.createdAt)
                        .thenComparing(cluster -> cluster.id))
                .toList();
        Set<Value> together = new HashSet<>();
        candidates.forEach(cluster -> together.addAll(cluster.held));
        if (uniques(together).size() > 1) {
            Value contested = values.stream()
                    .filter(value -> candidates.stream()
                            .anyMatch(cluster -> cluster.held.contains(value)
                                    && !uniques(cluster.held).isEmpty()))
                    .findFirst()
                    .orElseThrow();
            return kept.computeIfAbsent(contested, value -> create(row));
        }
        together.addAll(values);
        for (Map<String, Object> type : types) {
            if (type.get("limit") instanceof Long limit
                    && together.stream()
                                    .filter(value -> value.type().equals(type))
                                    .count()
                            > limit) {
                values.remove(values.size() - 1);
                return place(row, values);
            }
        }
        Cluster survivor = candidates.isEmpty() ? create(row) : candidates.get(0);
        survivor.held.addAll(together);
        if (candidates.size() > 1) {
            merge(row, survivor, candidates.subList(1, candidates.size()));
        }
        return survivor;
    }

    private void merge(Map<String, Object> row, Cluster survivor, List<Cluster> others) {
        others.forEach(other -> survivor.descendants.addAll(other.descendants));
        List<Map<String, Object>> listed = survivor.descendants.stream()
                .sorted(Comparator.<Map<String, Object>, String>comparing(
                                entry -> entry.get("merged_at") + " " + entry.get("snowplow_id"))
                        .reversed())
                .limit(100)
                .collect(Collectors.toList());
        for (Cluster other : others) {
            Map<String, Object> entry = Map.of(
                    "snowplow_id",
                    other.id,
                    "created_at",
                    other.createdAt,
                    "merged_at",
                    jsonTime(row),
                    "triggering_event_id",
                    row.get("event_id"));
            listed.add(entry);
            survivor.descendants.add(entry);
            survivor.shown.addAll(other.shown);
            survivor.rows.addAll(other.rows);
            clusters.remove(other);
        }
        listed.sort(Comparator.comparing(entry -> (String) entry.get("snowplow_id")));
        Map<String, Object> event = new HashMap<>(row);
        event.keySet().removeIf(column -> !column.equals("app_id") && !column.endsWith("_tstamp"));
        event.put(
                "event_id",
                Digests.hex("MD5", "merge|" + row.get("event_id"))
                        .replaceAll("(.{8})(.{4})(.{4})(.{4})(.*)", "$1-$2-$3-$4-$5"));
        event.put("event_name", "identity_merge");
        List<Object> ids =
                listed.stream().map(entry -> entry.get("snowplow_id")).toList();
        event.put(
                Layout.MERGE,
                Map.of("snowplow_id", survivor.id, "created_at", survivor.createdAt, "merges", ids, "merged", listed));
        survivor.rows.add(event);
    }

    private Cluster create(Map<String, Object> row) {
        Cluster cluster = new Cluster(row);
        clusters.add(cluster);
        return cluster;
    }

    private static Set<Value> uniques(Collection<Value> values) {
        return values.stream()
                .filter(value -> value.type().containsKey("unique"))
                .collect(Collectors.toSet());
    }

    private static List<String> columns(Map<String, Object> type) {
        return Plain.strings(type.getOrDefault("columns", List.of(type.get("name"))));
    }

    private static String jsonTime(Map<String, Object> row) {
        return ((String) row.getOrDefault("derived_tstamp", row.get("collector_tstamp"))).replace(' ', 'T')
                + ".000000Z";
    }
}
