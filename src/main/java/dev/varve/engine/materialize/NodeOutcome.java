package dev.varve.engine.materialize;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a materialization reports about a node. One that cannot finish throws instead.
 *
 * @param message the words after the status in a progress line and in run_results.json, such as {@code SELECT 3}
 * @param adapterResponse plain values under dbt's keys: {@code _message}, {@code code} and {@code rows_affected}
 * @param failures how many failures a test counted
 * @param batches only for a microbatch model
 * @param findings further fields of the result that an on-run-end hook sees, such as a source's {@code age}
 */
public record NodeOutcome(
        NodeStatus status,
        @Nullable String message,
        Map<String, Object> adapterResponse,
        @Nullable Long failures,
        @Nullable BatchResults batches,
        Map<String, Object> findings) {
    public NodeOutcome(
            NodeStatus status,
            @Nullable String message,
            Map<String, Object> adapterResponse,
            @Nullable Long failures,
            @Nullable BatchResults batches) {
        this(status, message, adapterResponse, failures, batches, Map.of());
    }

    public static NodeOutcome success(String message, Map<String, Object> adapterResponse) {
        return new NodeOutcome(NodeStatus.SUCCESS, message, adapterResponse, null, null);
    }

    /** An outcome that no statement stands behind, such as an error or a skip. */
    public static NodeOutcome of(NodeStatus status, @Nullable String message) {
        return new NodeOutcome(status, message, Map.of(), null, null);
    }
}
