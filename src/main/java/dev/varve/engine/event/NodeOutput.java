package dev.varve.engine.event;

import dev.varve.format.Json;
import dev.varve.format.Plain;
import java.util.List;
import java.util.Map;

/** What {@code compile} and {@code show} print about one node. */
public final class NodeOutput {
    private NodeOutput() {}

    /** Whose output it is and how it was asked for. Under {@code --quiet} a text has no heading. */
    public record Subject(String name, String uniqueId, boolean inline, boolean json, boolean quiet) {
        private String asJson(String key, Object value) {
            return Json.text(inline ? Plain.mapOf(key, value) : Plain.mapOf("node", name, key, value));
        }

        private Map<String, ?> data(String key, String value) {
            return Map.of(
                    "node_name",
                    name,
                    "unique_id",
                    uniqueId,
                    "is_inline",
                    inline,
                    "output_format",
                    json ? "json" : "text",
                    "quiet",
                    quiet,
                    key,
                    value);
        }
    }

    public record CompiledNode(Subject subject, String sql) implements Event {
        @Override
        public String code() {
            return "Q042";
        }

        @Override
        public boolean isOutput() {
            return true;
        }

        @Override
        public String message(Style style) {
            if (subject.json) {
                return subject.asJson("compiled", sql);
            }
            String heading =
                    subject.inline ? "Compiled inline node is:\n" : "Compiled node '" + subject.name + "' is:\n";
            return subject.quiet ? sql : heading + sql;
        }

        @Override
        public Map<String, ?> data() {
            return subject.data("compiled", sql);
        }
    }

    /** {@code table} is {@code rows} laid out for people. */
    public record ShowNode(Subject subject, List<Map<String, Object>> rows, String table) implements Event {
        @Override
        public String code() {
            return "Q041";
        }

        @Override
        public boolean isOutput() {
            return true;
        }

        @Override
        public String message(Style style) {
            if (subject.json) {
                return subject.asJson("show", rows);
            }
            String heading = subject.inline ? "Previewing inline node:\n" : "Previewing node '" + subject.name + "':\n";
            return subject.quiet ? table : heading + table;
        }

        @Override
        public Map<String, ?> data() {
            return subject.data("preview", subject.json ? Json.text(rows) : table);
        }
    }
}
