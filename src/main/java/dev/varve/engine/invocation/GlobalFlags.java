package dev.varve.engine.invocation;

import static dev.varve.engine.invocation.Flag.Kind.MAPPING;
import static dev.varve.engine.invocation.Flag.Kind.NUMBER;
import static dev.varve.engine.invocation.Flag.Kind.SWITCH;
import static dev.varve.engine.invocation.Flag.Kind.TEXT;

import java.util.List;

/** The flags that every command takes. */
public final class GlobalFlags {
    public static final Flag PROJECT_DIR = global(
            TEXT,
            "project-dir",
            "The folder of dbt_project.yml. By default this folder, or the nearest above it that has one.");
    public static final Flag PROFILES_DIR = global(
            TEXT, "profiles-dir", "The folder of profiles.yml. By default this folder, the project's, then ~/.dbt.");
    public static final Flag PROFILE = global(TEXT, "profile", "The profile to use instead of the project's.");
    public static final Flag TARGET =
            global(TEXT, "target", "The profile's target to use.").spelled("-t");
    public static final Flag VARS = Flag.of(MAPPING, "vars", "Values for var(), such as '{start: 2024-01-01}'.");
    public static final Flag TARGET_PATH = global(TEXT, "target-path", "The folder for artifacts and compiled SQL.");
    public static final Flag STATE =
            global(TEXT, "state", "A folder with the artifacts of an earlier run, to compare with or defer to.");
    public static final Flag DEFER =
            global(SWITCH, "defer", "Read models that are neither selected nor built from where --state has them.");
    public static final Flag DEFER_STATE =
            global(TEXT, "defer-state", "The folder to defer to, if not that of --state.");
    public static final Flag FAVOR_STATE = global(SWITCH, "favor-state", "Defer even to models that are built here.");
    public static final Flag INDIRECT_SELECTION = global(
                    TEXT, "indirect-selection", "Which tests come along with the selected nodes.")
            .oneOf("eager", "cautious", "buildable", "empty")
            .orElse("eager");
    public static final Flag FAIL_FAST =
            global(SWITCH, "fail-fast", "Stop at the first failure.").spelled("-x");
    public static final Flag WARN_ERROR = global(SWITCH, "warn-error", "Treat warnings as errors.");
    public static final Flag WARN_ERROR_OPTIONS = global(
            MAPPING, "warn-error-options", "Treat warnings by name, such as '{error: all, silence: [NothingToDo]}'.");
    public static final Flag QUIET = global(SWITCH, "quiet", "Show only errors and what the command prints.")
            .spelled("-q");
    public static final Flag DEBUG = global(SWITCH, "debug", "Show every statement, and the Java trace of an error.")
            .spelled("-d");
    public static final Flag LOG_FORMAT =
            format("log-format", "The form of lines on the terminal.").orElse("default");
    public static final Flag LOG_FORMAT_FILE =
            format("log-format-file", "The form of lines in dbt.log.").orElse("debug");
    public static final Flag LOG_LEVEL =
            level("log-level", "The least level shown on the terminal.").orElse("info");
    public static final Flag LOG_LEVEL_FILE =
            level("log-level-file", "The least level written to dbt.log.").orElse("debug");
    public static final Flag LOG_PATH = global(TEXT, "log-path", "The folder of dbt.log.");
    public static final Flag LOG_FILE_MAX_BYTES = global(
                    NUMBER, "log-file-max-bytes", "The size at which dbt.log is set aside, or 0 for never.")
            .orElse(10L << 20);
    public static final Flag USE_COLORS = global(
            SWITCH, "use-colors", "Colour the output. By default only on a terminal, and not if NO_COLOR is set.");
    public static final Flag USE_COLORS_FILE = global(SWITCH, "use-colors-file", "Colour dbt.log.");
    public static final Flag PRINTER_WIDTH =
            global(NUMBER, "printer-width", "The width of progress lines.").orElse(80L);
    public static final Flag PRINT =
            global(SWITCH, "print", "Show what templates print().").orElse(true);
    public static final Flag WRITE_JSON = global(SWITCH, "write-json", "Write manifest.json and run_results.json.")
            .orElse(true);
    public static final Flag PARTIAL_PARSE = global(
                    SWITCH,
                    "partial-parse",
                    "Keep parsed models in the target folder, and parse only what has changed.")
            .orElse(true);
    public static final Flag VERSION_CHECK =
            global(SWITCH, "version-check", "Enforce require-dbt-version.").orElse(true);
    public static final Flag SINGLE_THREADED = global(SWITCH, "single-threaded", "");

    /** All of the above, then those of dbt's that tune machinery which Varve does not have. */
    public static final List<Flag> ALL = List.of(
            PROJECT_DIR,
            PROFILES_DIR,
            PROFILE,
            TARGET,
            VARS,
            TARGET_PATH,
            STATE,
            DEFER,
            DEFER_STATE,
            FAVOR_STATE,
            INDIRECT_SELECTION,
            FAIL_FAST,
            WARN_ERROR,
            WARN_ERROR_OPTIONS,
            QUIET,
            DEBUG,
            LOG_FORMAT,
            LOG_FORMAT_FILE,
            LOG_LEVEL,
            LOG_LEVEL_FILE,
            LOG_PATH,
            LOG_FILE_MAX_BYTES,
            USE_COLORS,
            USE_COLORS_FILE,
            PRINTER_WIDTH,
            PRINT,
            WRITE_JSON,
            VERSION_CHECK,
            SINGLE_THREADED,
            inert("cache-selected-only"),
            inert("log-cache-events"),
            inert("macro-debugging"),
            PARTIAL_PARSE,
            inert("partial-parse-file-diff").orElse(true),
            global(TEXT, "partial-parse-file-path", ""),
            inert("populate-cache").orElse(true),
            Flag.of(TEXT, "record-timing-info", "").spelled("-r"),
            inert("send-anonymous-usage-stats"),
            inert("show-all-deprecations"),
            inert("show-resource-report"),
            inert("static-parser").orElse(true),
            inert("upload-to-artifacts-ingest-api"),
            inert("use-experimental-parser"),
            inert("use-fast-test-edges"));

    private GlobalFlags() {}

    private static Flag global(Flag.Kind kind, String name, String help) {
        return Flag.of(kind, name, help).withVariable();
    }

    private static Flag inert(String name) {
        return global(SWITCH, name, "");
    }

    private static Flag format(String name, String help) {
        return global(TEXT, name, help).oneOf("text", "debug", "json", "default");
    }

    private static Flag level(String name, String help) {
        return global(TEXT, name, help).oneOf("debug", "info", "warn", "error", "none");
    }
}
