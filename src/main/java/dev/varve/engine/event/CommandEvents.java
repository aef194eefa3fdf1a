package dev.varve.engine.event;

import dev.varve.diagnostic.Diagnostic;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** The events that open and close a command. */
public final class CommandEvents {
    private static final long LOG_VERSION = 3;

    private CommandEvents() {}

    public record MainReportVersion(String varveVersion, String dbtVersion) implements Event {
        @Override
        public String code() {
            return "A001";
        }

        @Override
        public String message(Style style) {
            return "Running with varve=" + varveVersion + " (dbt=" + dbtVersion + ")";
        }

        @Override
        public Map<String, ?> data() {
            return Map.of("version", "=" + dbtVersion, "log_version", LOG_VERSION);
        }
    }

    public record MainReportArgs(Map<String, ?> flags) implements Event {
        @Override
        public String code() {
            return "A002";
        }

        @Override
        public Level level() {
            return Level.DEBUG;
        }

        @Override
        public String message(Style style) {
            return "Flags: " + texts();
        }

        @Override
        public Map<String, ?> data() {
            return Map.of("args", texts());
        }

        private Map<String, String> texts() {
            Map<String, String> texts = new LinkedHashMap<>();
            for (Map.Entry<String, ?> flag : flags.entrySet()) {
                texts.put(flag.getKey().toLowerCase(Locale.ROOT), String.valueOf(flag.getValue()));
            }
            return texts;
        }
    }

    /** The command could not start or finish. */
    public record MainEncounteredError(Diagnostic diagnostic) implements Event {
        @Override
        public String code() {
            return "Z002";
        }

        @Override
        public Level level() {
            return Level.ERROR;
        }

        @Override
        public String message(Style style) {
            return "Encountered an error:\n" + diagnostic.render();
        }

        @Override
        public Map<String, ?> data() {
            return Map.of("exc", diagnostic.render());
        }
    }

    public record CommandCompleted(String command, boolean success, Instant startedAt, Instant completedAt)
            implements Event {
        @Override
        public String code() {
            return "Q039";
        }

        @Override
        public Level level() {
            return Level.DEBUG;
        }

        @Override
        public String message(Style style) {
            return "Command `" + command + "` " + (success ? "succeeded" : "failed") + " after "
                    + Times.decimal(Times.secondsBetween(startedAt, completedAt), 2) + " seconds";
        }

        @Override
        public Map<String, ?> data() {
            return Map.of(
                    "command",
                    command,
                    "success",
                    success,
                    "completed_at",
                    Times.utc(completedAt),
                    "elapsed",
                    Times.secondsBetween(startedAt, completedAt));
        }
    }
}
