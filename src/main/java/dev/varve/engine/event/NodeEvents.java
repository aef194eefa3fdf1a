package dev.varve.engine.event;

import dev.varve.format.Plain;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The life of a node, and the numbered lines that tell of it. */
public final class NodeEvents {
    private NodeEvents() {}

    /** Which of how many. */
    public record Place(int index, int total) {}

    /** How a node or a batch ended: dbt's word for its status, the message for its line, and how long it took. */
    public record Ending(String status, String message, double seconds) {
        boolean isError() {
            return status.equals("error");
        }

        Level level() {
            return switch (status) {
                case "error", "fail" -> Level.ERROR;
                case "warn" -> Level.WARN;
                default -> Level.INFO;
            };
        }

        /** The line of something that is built, with the words for either way that it can end. */
        String line(Style style, Place place, String succeeded, String failed, String subject) {
            return isError()
                    ? style.progress(place.index, place.total, failed + " " + subject, style.red("ERROR"), seconds)
                    : style.progress(
                            place.index, place.total, succeeded + " " + subject, style.green(message), seconds);
        }

        Map<String, Object> data(Place place, @Nullable Object... more) {
            Map<String, Object> data = Plain.mapOf(
                    "status", status, "index", place.index, "total", place.total, "execution_time", seconds);
            data.putAll(Plain.mapOf(more));
            return data;
        }
    }

    public enum Stage {
        START("NodeStart", "Q024", "Began running node "),
        COMPILING("NodeCompiling", "Q030", "Began compiling node "),
        EXECUTING("NodeExecuting", "Q031", "Began executing node ");

        private final String eventName;
        private final String code;
        private final String words;

        Stage(String eventName, String code, String words) {
            this.eventName = eventName;
            this.code = code;
            this.words = words;
        }
    }

    public record NodeStage(Stage stage, String uniqueId) implements Event {
        @Override
        public String name() {
            return stage.eventName;
        }

        @Override
        public String code() {
            return stage.code;
        }

        @Override
        public Level level() {
            return Level.DEBUG;
        }

        @Override
        public String message(Style style) {
            return stage.words + uniqueId;
        }

        @Override
        public Map<String, ?> data() {
            return Map.of();
        }
    }

    /** What came of a node. */
    public interface Outcome {
        Ending ending();

        /** How many rows a test found, else 0. */
        long failures();

        boolean failed();

        /** As the JSON log has it, whose fields are never null. */
        Map<String, Object> forLog();
    }

    public record NodeFinished(String uniqueId, Outcome outcome) implements Event {
        @Override
        public String code() {
            return "Q025";
        }

        @Override
        public Level level() {
            return Level.DEBUG;
        }

        @Override
        public String message(Style style) {
            return "Finished running node " + uniqueId;
        }

        @Override
        public Map<String, ?> data() {
            return Map.of("run_result", outcome.forLog());
        }
    }

    public record LogStartLine(Place place, String description) implements Event {
        @Override
        public String code() {
            return "Q011";
        }

        @Override
        public String message(Style style) {
            return style.progress(place.index, place.total, "START " + description, "RUN");
        }

        @Override
        public Map<String, ?> data() {
            return Map.of("description", description, "index", place.index, "total", place.total);
        }
    }

    public record LogModelResult(Place place, String description, Ending ending) implements Event {
        @Override
        public String code() {
            return "Q012";
        }

        @Override
        public Level level() {
            return ending.level();
        }

        @Override
        public String message(Style style) {
            if (ending.status.equals("partial success")) {
                return style.progress(
                        place.index,
                        place.total,
                        "PARTIALLY created " + description,
                        style.yellow(ending.message),
                        ending.seconds);
            }
            return ending.line(style, place, "OK created", "ERROR creating", description);
        }

        @Override
        public Map<String, ?> data() {
            return ending.data(
                    place, "description", description, "status", ending.isError() ? ending.status : ending.message);
        }
    }

    public record LogSeedResult(Place place, String schema, String relation, Ending ending) implements Event {
        @Override
        public String code() {
            return "Q016";
        }

        @Override
        public Level level() {
            return ending.level();
        }

        @Override
        public String message(Style style) {
            return ending.line(style, place, "OK loaded", "ERROR loading", "seed file " + schema + "." + relation);
        }

        @Override
        public Map<String, ?> data() {
            return ending.data(place, "schema", schema, "relation", relation, "result_message", ending.message);
        }
    }

    public record LogSnapshotResult(Place place, String description, Map<String, Object> config, Ending ending)
            implements Event {
        @Override
        public String code() {
            return "Q015";
        }

        @Override
        public Level level() {
            return ending.level();
        }

        @Override
        public String message(Style style) {
            return ending.line(style, place, "OK snapshotted", "ERROR snapshotting", description);
        }

        @Override
        public Map<String, ?> data() {
            Map<String, String> texts = new TreeMap<>();
            for (Map.Entry<String, Object> setting : config.entrySet()) {
                if (setting.getValue() != null) {
                    texts.put(setting.getKey(), setting.getValue().toString());
                }
            }
            return ending.data(place, "description", description, "cfg", texts, "result_message", ending.message);
        }
    }

    public record LogTestResult(Place place, String test, String attachedNode, long failures, Ending ending)
            implements Event {
        @Override
        public String code() {
            return "Q007";
        }

        @Override
        public Level level() {
            return ending.level();
        }

        @Override
        public String message(Style style) {
            String verdict = ending.status.toUpperCase(Locale.ROOT);
            if (ending.status.equals("warn") || ending.status.equals("fail")) {
                verdict += " " + failures;
            }
            return style.progress(
                    place.index, place.total, verdict + " " + test, style.byLevel(level(), verdict), ending.seconds);
        }

        @Override
        public Map<String, ?> data() {
            return Map.of(
                    "name",
                    test,
                    "status",
                    ending.status,
                    "index",
                    place.index,
                    "num_models",
                    place.total,
                    "execution_time",
                    ending.seconds,
                    "num_failures",
                    failures,
                    "attached_node",
                    attachedNode);
        }
    }

    public record LogNodeNoOpResult(Place place, String description, Ending ending) implements Event {
        @Override
        public String code() {
            return "Q019";
        }

        @Override
        public String message(Style style) {
            return style.progress(
                    place.index, place.total, "NO-OP " + description, style.yellow("NO-OP"), ending.seconds);
        }

        @Override
        public Map<String, ?> data() {
            return ending.data(place, "description", description);
        }
    }

    /** {@code description} is "relation schema.name" for what builds one, else the node's type and name. */
    public record SkippingDetails(Place place, String description, String resourceType, String schema, String node)
            implements Event {
        @Override
        public String code() {
            return "Q034";
        }

        @Override
        public String message(Style style) {
            return style.progress(place.index, place.total, "SKIP " + description, style.yellow("SKIP"));
        }

        @Override
        public Map<String, ?> data() {
            return Map.of(
                    "resource_type",
                    resourceType,
                    "schema",
                    schema,
                    "node_name",
                    node,
                    "index",
                    place.index,
                    "total",
                    place.total);
        }
    }
}
