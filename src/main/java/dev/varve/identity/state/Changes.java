package dev.varve.identity.state;

import static dev.varve.identity.state.StateTable.PENDING;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one run changes in the state. It goes into {@code PENDING}, where it waits until each table has caught up. */
final class Changes {
    /** A kind of change, and what its keys are. */
    enum Topic {
        /** Ids with other sightings or values. */
        SIGHTINGS,
        /** Ids with another first sighting, link or move. */
        HISTORY,
        /** The active ids, before and after, of clusters with other members or values. */
        CLUSTERS,
        /** The ids of merge events. */
        MERGE_EVENTS
    }

    private final Scratch scratch;
    private final Store store;
    private final Map<Topic, List<String>> noted = new EnumMap<>(Topic.class);

    Changes(Scratch scratch, Store store) {
        this.scratch = scratch;
        this.store = store;
    }

    /** The keys are not read before {@link #queue}. */
    void note(Topic topic, String keys) {
        noted.computeIfAbsent(topic, none -> new ArrayList<>()).add("select id from " + keys + " noted");
    }

    /** Starts the list anew, with every table to be built whole. */
    void queueEverything() {
        store.fill(PENDING, whole(List.of(IdentityTable.values()), 1));
    }

    /** Has these tables built whole, whatever else they wait for. */
    void queueWhole(IdentityTable... tables) {
        store.insert(PENDING, whole(List.of(tables), 1));
    }

    /** A table that waits to be built whole gathers no keys, so one that is never selected costs nothing. */
    void queue() {
        String pending = store.name(PENDING);
        long batch = 1;
        List<IdentityTable> waiting = new ArrayList<>();
        for (List<@Nullable Object> row : scratch.session()
                .query("select table_name, max(batch), count(*) > count(id) from " + pending + " group by table_name")
                .rows()) {
            batch = Math.max(batch, Long.parseLong(String.valueOf(row.get(1))) + 1);
            if (Boolean.TRUE.equals(row.get(2))) {
                waiting.add(IdentityTable.valueOf(String.valueOf(row.get(0)).toUpperCase(Locale.ROOT)));
            }
        }
        store.insert(PENDING, entries(waiting, batch));
        if (!waiting.isEmpty()) {
            scratch.execute("delete from " + pending + " where id is null and batch < " + batch);
        }
    }

    private String entries(List<IdentityTable> waiting, long batch) {
        List<String> selects = new ArrayList<>();
        noted.forEach((topic, keys) -> {
            List<IdentityTable> due = Stream.of(IdentityTable.values())
                    .filter(table -> table.topic() == topic && !waiting.contains(table))
                    .toList();
            if (!due.isEmpty()) {
                selects.add("select table_name, %s, id from (select distinct id from (%s) noted) changed cross join %s"
                        .formatted(batch, String.join("\nunion all\n", keys), labels(due)));
            }
        });
        if (!waiting.isEmpty()) {
            selects.add(whole(waiting, batch));
        }
        return String.join("\nunion all\n", selects);
    }

    /** A query for the entries that have these tables built whole. */
    private String whole(List<IdentityTable> tables, long batch) {
        return "select table_name, %s, %s from %s"
                .formatted(batch, scratch.dialect().expressions().text("null"), labels(tables));
    }

    private String labels(List<IdentityTable> tables) {
        return tables.stream()
                .map(table -> "(" + scratch.literal(table.label()) + ")")
                .collect(Collectors.joining(", ", "(values ", ") as due (table_name)"));
    }
}
