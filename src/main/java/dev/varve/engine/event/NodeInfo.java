package dev.varve.engine.event;

import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The node that an event is about, and how far it has got.
 *
 * @param identity the fields of dbt's {@code node_info} that do not change during a run
 * @param group the name and owner of the node's group, by which tools route a failure; empty if it has none
 */
public record NodeInfo(
        Map<String, Object> identity,
        Map<String, Object> group,
        String status,
        Instant startedAt,
        @Nullable Instant finishedAt) {
    public NodeInfo withStatus(String next) {
        return new NodeInfo(identity, group, next, startedAt, finishedAt);
    }

    public NodeInfo finished(String outcome) {
        return new NodeInfo(identity, group, outcome, startedAt, Instant.now());
    }

    Map<String, Object> fields() {
        Map<String, Object> fields = new TreeMap<>(identity);
        fields.put("node_status", status);
        fields.put("node_started_at", Times.local(startedAt));
        fields.put("node_finished_at", finishedAt == null ? "" : Times.local(finishedAt));
        return fields;
    }
}
