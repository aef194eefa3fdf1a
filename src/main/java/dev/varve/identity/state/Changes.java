package dev.varve.identity.state;

import static dev.varve.identity.state.StateTable.PENDING;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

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

    /** Has every table built whole. */
    void queueEverything() {
        for (IdentityTable table : IdentityTable.values()) {
            queueWhole(table, 1);
        }
    }

    void queue() {
        String pending = store.name(PENDING);
        Object batch = scratch.first("select coalesce(max(batch), 0) + 1 from " + pending)
                .get(0);
        noted.forEach((topic, selects) -> {
            String keys = scratch.stage(
                    "changed_" + topic,
                    "select distinct id from (" + String.join("\nunion all\n", selects) + ") changed");
            if (scratch.count(keys) > 0) {
                for (IdentityTable table : IdentityTable.values()) {
                    if (table.topic() == topic) {
                        queue(table, String.valueOf(batch), keys);
                    }
                }
            }
        });
    }

    /** A table that waits to be built whole gathers no keys, so one that is never selected costs nothing. */
    private void queue(IdentityTable table, String batch, String keys) {
        String label = scratch.literal(table.label());
        String whole = "from " + store.name(PENDING) + " where table_name = " + label + " and id is null";
        if (scratch.count("(select 1 " + whole + ")") > 0) {
            scratch.execute("delete " + whole);
            queueWhole(table, batch);
        } else {
            store.insert(PENDING, "select " + label + ", " + batch + ", id from " + keys);
        }
    }

    private void queueWhole(IdentityTable table, Object batch) {
        store.insert(PENDING, "values (" + scratch.literal(table.label()) + ", " + batch + ", null)");
    }
}
