package dev.varve.engine.event;

import java.util.Map;
import java.util.TreeMap;

/** The summary that closes a run of nodes. */
public final class SummaryEvents {
    private SummaryEvents() {}

    public record FinishedRunningStats(String counts, double seconds) implements Event {
        @Override
        public String code() {
            return "E047";
        }

        @Override
        public String message(Style style) {
            return "Finished running " + counts + duration() + " (" + Times.decimal(seconds, 2) + "s).";
        }

        @Override
        public Map<String, ?> data() {
            return Map.of("stat_line", counts, "execution", duration(), "execution_time", seconds);
        }

        private String duration() {
            long minutes = (long) seconds / 60;
            return " in " + minutes / 60 + " hours " + minutes % 60 + " minutes and " + Times.decimal(seconds % 60, 2)
                    + " seconds";
        }
    }

    public record EndOfRunSummary(int errors, int partialSuccesses, int warnings, boolean interrupted)
            implements Event {
        @Override
        public String code() {
            return "Z030";
        }

        @Override
        public String message(Style style) {
            String partial = partialSuccesses + " partial " + (partialSuccesses == 1 ? "success" : "successes");
            String warned = warnings + (warnings == 1 ? " warning" : " warnings");
            if (interrupted) {
                return style.yellow("Exited because of keyboard interrupt");
            }
            if (errors > 0) {
                return style.red("Completed with " + errors + (errors == 1 ? " error, " : " errors, ") + partial
                        + ", and " + warned + ":");
            }
            if (partialSuccesses > 0) {
                return style.yellow("Completed with " + partial + " and " + warned);
            }
            return warnings > 0
                    ? style.yellow("Completed with " + warned + ":")
                    : style.green("Completed successfully");
        }

        @Override
        public Map<String, ?> data() {
            return Map.of(
                    "num_errors",
                    errors,
                    "num_partial_success",
                    partialSuccesses,
                    "num_warnings",
                    warnings,
                    "keyboard_interrupt",
                    interrupted);
        }
    }

    /** Names a node that failed, or that only warned. */
    public record ResultHeading(boolean warning, String resourceType, String node, String path) implements Event {
        @Override
        public String name() {
            return warning ? "RunResultWarning" : "RunResultFailure";
        }

        @Override
        public String code() {
            return warning ? "Z021" : "Z022";
        }

        @Override
        public Level level() {
            return warning ? Level.WARN : Level.ERROR;
        }

        @Override
        public String message(Style style) {
            return style.byLevel(
                    level(),
                    (warning ? "Warning" : "Failure") + " in " + resourceType + " " + node + " (" + path + ")");
        }

        @Override
        public Map<String, ?> data() {
            return Map.of("resource_type", resourceType, "node_name", node, "path", path);
        }
    }

    /** Says why it did. */
    public record ResultMessage(boolean warning, String text) implements Event {
        @Override
        public String name() {
            return warning ? "RunResultWarningMessage" : "RunResultError";
        }

        @Override
        public String code() {
            return warning ? "Z046" : "Z024";
        }

        @Override
        public Level level() {
            return warning ? Level.WARN : Level.ERROR;
        }

        @Override
        public String message(Style style) {
            return "  " + text;
        }

        @Override
        public Map<String, ?> data() {
            return Map.of("msg", text);
        }
    }

    public record CompiledPath(String path) implements Event {
        @Override
        public String name() {
            return "SQLCompiledPath";
        }

        @Override
        public String code() {
            return "Z026";
        }

        @Override
        public String message(Style style) {
            return "  compiled code at " + path;
        }

        @Override
        public Map<String, ?> data() {
            return Map.of("path", path);
        }
    }

    public record CheckNodeTestFailure(String relation) implements Event {
        @Override
        public String code() {
            return "Z027";
        }

        @Override
        public String message(Style style) {
            return "  The failing rows are kept: select * from " + relation;
        }

        @Override
        public Map<String, ?> data() {
            return Map.of("relation_name", relation);
        }
    }

    public record StatsLine(int pass, int warn, int error, int skip, int noOp) implements Event {
        @Override
        public String code() {
            return "Z023";
        }

        @Override
        public String message(Style style) {
            return "Done. PASS=" + pass + " WARN=" + warn + " ERROR=" + error + " SKIP=" + skip + " NO-OP=" + noOp
                    + " TOTAL=" + total();
        }

        @Override
        public Map<String, ?> data() {
            return Map.of(
                    "stats",
                    new TreeMap<>(Map.of(
                            "pass", pass, "warn", warn, "error", error, "skip", skip, "noop", noOp, "total", total())));
        }

        private int total() {
            return pass + warn + error + skip + noOp;
        }
    }
}
