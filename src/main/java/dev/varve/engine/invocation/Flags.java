package dev.varve.engine.invocation;

import dev.varve.format.Plain;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The settled value of each flag, whether it came from the command line, the environment, the project or a default.
 * A flag that the command does not take reads as its default.
 */
public final class Flags {
    /** The key of {@link #program}. */
    public static final String PROGRAM = "program";

    private static final List<String> SEEN_BY_TEMPLATES = List.of(
            "cache_selected_only",
            "debug",
            "empty",
            "fail_fast",
            "full_refresh",
            "indirect_selection",
            "introspect",
            "invocation_command",
            "log_cache_events",
            "log_format",
            "log_path",
            "no_print",
            "partial_parse",
            "printer_width",
            "profiles_dir",
            "quiet",
            "send_anonymous_usage_stats",
            "static_parser",
            "store_failures",
            "target_path",
            "use_colors",
            "use_experimental_parser",
            "version_check",
            "warn_error",
            "warn_error_options",
            "which",
            "write_json");
    private static final Set<String> LISTED_ONLY_WHEN_ON = Set.of(
            "debug",
            "fail_fast",
            "full_refresh",
            "log_cache_events",
            "single_threaded",
            "store_failures",
            "use_experimental_parser",
            "warn_error");

    private final Map<String, @Nullable Object> values;
    private final Optional<TimeWindow> eventTime;
    private final Optional<TimeWindow> sample;

    /**
     * @param values by {@link Flag#key}, with the command's name under {@code which}; folders are absolute where they
     *     do not depend on the project
     */
    public Flags(Map<String, @Nullable Object> values) {
        this.values = new LinkedHashMap<>(values);
        eventTime = TimeWindow.between(text(NodeFlags.EVENT_TIME_START), text(NodeFlags.EVENT_TIME_END));
        String span = text(NodeFlags.SAMPLE);
        sample = span == null ? Optional.empty() : Optional.of(TimeWindow.sample(span, Instant.now()));
    }

    /** These flags with some values replaced, by key. */
    public Flags with(Map<String, ?> replacements) {
        Map<String, @Nullable Object> merged = new LinkedHashMap<>(values);
        merged.putAll(replacements);
        return new Flags(merged);
    }

    public boolean isOn(Flag flag) {
        return value(flag) instanceof Boolean on && on;
    }

    public @Nullable String text(Flag flag) {
        return value(flag) instanceof String text ? text : null;
    }

    /** The text of a flag that has a default, or of an argument that cannot be left out. */
    public String requiredText(Flag flag) {
        return Objects.requireNonNull(text(flag), flag.name());
    }

    public Optional<Long> number(Flag flag) {
        return value(flag) instanceof Long number ? Optional.of(number) : Optional.empty();
    }

    public List<String> list(Flag flag) {
        return Plain.strings(value(flag));
    }

    public Map<String, Object> mapping(Flag flag) {
        return Plain.map(value(flag));
    }

    /** The last word of the command, as dbt names it: {@code build}, {@code list}, {@code freshness}. */
    public String which() {
        return String.valueOf(values.get("which"));
    }

    /** Varve's command as the user typed it, such as {@code ./varve}. */
    public String program() {
        return String.valueOf(values.get(PROGRAM));
    }

    /** Absolute. It lacks a dbt_project.yml if none was found. */
    public Path projectDirectory() {
        return Path.of(requiredText(GlobalFlags.PROJECT_DIR));
    }

    /** Absolute. It lacks a profiles.yml if none was found. */
    public Path profilesDirectory() {
        return Path.of(requiredText(GlobalFlags.PROFILES_DIR));
    }

    /** The folder of {@code --state}, which like dbt's is relative to the project. */
    public Optional<Path> stateDirectory() {
        return inProject(text(GlobalFlags.STATE));
    }

    /** The folder to defer to: that of {@code --defer-state}, else that of {@code --state}. */
    public Optional<Path> deferDirectory() {
        String folder = text(GlobalFlags.DEFER_STATE);
        return folder == null ? stateDirectory() : inProject(folder);
    }

    public Optional<TimeWindow> eventTime() {
        return eventTime;
    }

    public Optional<TimeWindow> sample() {
        return sample;
    }

    /** One of the behaviour-change flags that only dbt_project.yml sets, such as {@code validate_macro_args}. */
    public boolean behavior(String key) {
        return values.get(key) instanceof Boolean on && on;
    }

    /** dbt's {@code invocation_args_dict}, which is also the {@code args} of run_results.json. */
    public Map<String, Object> arguments() {
        Map<String, Object> arguments = new LinkedHashMap<>();
        for (Map.Entry<String, @Nullable Object> entry : values.entrySet()) {
            Object value = entry.getValue();
            if (value != null && !(value.equals(false) && LISTED_ONLY_WHEN_ON.contains(entry.getKey()))) {
                arguments.put(entry.getKey(), value);
            }
        }
        arguments.remove(PROGRAM);
        return arguments;
    }

    /** The attributes of {@code flags} in a template, such as {@code FULL_REFRESH} and {@code WHICH}. */
    public Map<String, @Nullable Object> forTemplates() {
        Map<String, @Nullable Object> attributes = new LinkedHashMap<>();
        for (String key : SEEN_BY_TEMPLATES) {
            attributes.put(key.toUpperCase(Locale.ROOT), values.get(key));
        }
        attributes.put("FULL_REFRESH", isOn(NodeFlags.FULL_REFRESH));
        attributes.put("STORE_FAILURES", isOn(NodeFlags.STORE_FAILURES));
        attributes.put("INTROSPECT", isOn(NodeFlags.INTROSPECT));
        return attributes;
    }

    private Optional<Path> inProject(@Nullable String folder) {
        return folder == null
                ? Optional.empty()
                : Optional.of(projectDirectory().resolve(folder).normalize());
    }

    private @Nullable Object value(Flag flag) {
        return values.getOrDefault(flag.key(), flag.defaultValue());
    }
}
