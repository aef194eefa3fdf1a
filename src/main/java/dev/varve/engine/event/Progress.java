package dev.varve.engine.event;

import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** How far a command has got, as its events tell it. */
final class Progress {
    private final String activity;
    private final Instant startedAt;
    private final Map<Object, NodeInfo> running = new LinkedHashMap<>();
    private int total;
    private int done;
    private int failed;

    Progress(String activity, Instant startedAt) {
        this.activity = activity;
        this.startedAt = startedAt;
    }

    void follow(Event event, @Nullable NodeInfo node) {
        if (event instanceof RunEvents.ConcurrencyLine line) {
            total = line.nodes();
            done = 0;
            failed = 0;
        } else if (node == null || "ephemeral".equals(node.identity().get("materialized"))) {
            return;
        } else if (event instanceof NodeEvents.NodeStage stage && stage.stage() == NodeEvents.Stage.START) {
            running.put(stage.uniqueId(), node);
        } else if (event instanceof NodeEvents.NodeFinished finished) {
            running.remove(finished.uniqueId());
            done++;
            failed += finished.outcome().failed() ? 1 : 0;
        }
    }

    /** {@code build 1:05  3 of 28 done, 1 failed  orders 0:42, customers 0:03}. */
    String line(Instant now) {
        StringBuilder line = new StringBuilder(activity).append(' ').append(clock(startedAt, now));
        if (total > 0) {
            line.append("  ").append(done).append(" of ").append(total).append(" done");
        }
        if (failed > 0) {
            line.append(", ").append(failed).append(" failed");
        }
        StringJoiner nodes = new StringJoiner(", ", "  ", "").setEmptyValue("");
        for (NodeInfo node : running.values()) {
            nodes.add(node.identity().get("node_name") + " " + clock(node.startedAt(), now));
        }
        return line.append(nodes).toString().replaceAll("\\p{Cc}", " ");
    }

    private static String clock(Instant from, Instant to) {
        long seconds = Math.max(0, Duration.between(from, to).toSeconds());
        return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
    }
}
