package dev.varve.engine.event;

import dev.varve.format.Json;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Lines for tools: one JSON object each, shaped as dbt's are. */
public record JsonLines(Style style, String invocationId, Map<String, String> extra, Mask secrets)
        implements LineFormat {
    @Override
    public String line(Event event, @Nullable NodeInfo node, Instant time) {
        Map<String, Object> data = new TreeMap<>(event.data());
        if (node != null) {
            data.put("node_info", node.fields());
            if (node.finishedAt() != null && !node.group().isEmpty()) {
                data.put("group", node.group());
            }
        }
        Map<String, Object> info = new LinkedHashMap<>();
        info.put("category", "");
        info.put("code", event.code());
        info.put("extra", secrets.maskAll(extra));
        info.put("invocation_id", invocationId);
        info.put("level", event.level().label());
        info.put("msg", secrets.mask(event.message(style)));
        info.put("name", event.name());
        info.put("pid", ProcessHandle.current().pid());
        info.put("thread", Threads.currentName());
        info.put("ts", Times.utc(time));
        Map<String, @Nullable Object> line = new LinkedHashMap<>();
        line.put("data", secrets.maskAll(data));
        line.put("info", info);
        return Json.text(line);
    }
}
