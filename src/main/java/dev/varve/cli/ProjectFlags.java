package dev.varve.cli;

import dev.varve.diagnostic.VarveException;
import dev.varve.engine.invocation.Flag;
import dev.varve.format.Plain;
import dev.varve.format.WholeFile;
import dev.varve.format.Yaml;
import dev.varve.format.YamlMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@code flags} of dbt_project.yml, which are needed before the project is loaded and so are never rendered. */
record ProjectFlags(Map<String, Object> flags, String logPath) {
    static final String PROJECT_FILE = "dbt_project.yml";
    static final String PROFILES_FILE = "profiles.yml";

    private static final Set<String> SETTABLE = Set.of(
            "cache_selected_only",
            "debug",
            "fail_fast",
            "indirect_selection",
            "log_format",
            "log_format_file",
            "log_level",
            "log_level_file",
            "partial_parse",
            "populate_cache",
            "printer_width",
            "send_anonymous_usage_stats",
            "static_parser",
            "use_colors",
            "use_colors_file",
            "use_experimental_parser",
            "version_check",
            "warn_error",
            "warn_error_options",
            "write_json");
    private static final List<String> BEHAVIORS_ON = List.of(
            "require_explicit_package_overrides_for_builtin_materializations",
                    "require_generic_test_arguments_property",
            "require_resource_names_without_spaces", "source_freshness_run_project_hooks");
    private static final List<String> BEHAVIORS_OFF = List.of(
            "require_all_warnings_handled_by_warn_error",
            "require_batched_execution_for_custom_microbatch_strategy",
            "require_nested_cumulative_type_params",
            "require_ref_searches_node_package_before_root",
            "require_unique_project_resource_names",
            "require_yaml_configuration_for_mf_time_spines",
            "skip_nodes_if_on_run_start_fails",
            "state_modified_compare_more_unrendered_values",
            "state_modified_compare_vars",
            "validate_macro_args");

    /** Older projects have their flags under {@code config} in profiles.yml. */
    static ProjectFlags read(Path project, Path profiles) {
        Map<String, Object> flags = Plain.map(peek(project.resolve(PROJECT_FILE), "flags"));
        if (flags.isEmpty()) {
            flags = Plain.map(peek(profiles.resolve(PROFILES_FILE), "config"));
        }
        Object logPath = peek(project.resolve(PROJECT_FILE), "log-path");
        return new ProjectFlags(flags, logPath instanceof String path && !path.contains("{{") ? path : "logs");
    }

    /** Adds the behaviour flags, and those of {@code declared} that have no value yet. */
    void addTo(Map<String, @Nullable Object> values, List<Flag> declared) {
        for (Flag flag : declared) {
            Object value = flags.get(flag.key());
            if (value != null && SETTABLE.contains(flag.key()) && !values.containsKey(flag.key())) {
                values.put(flag.key(), FlagValues.convert(flag, value, origin(flag.key())));
            }
        }
        addBehaviors(values, BEHAVIORS_ON, true);
        addBehaviors(values, BEHAVIORS_OFF, false);
    }

    private void addBehaviors(Map<String, @Nullable Object> values, List<String> keys, boolean byDefault) {
        for (String key : keys) {
            Object value = flags.get(key);
            values.put(key, value == null ? byDefault : FlagValues.truth(value, origin(key)));
        }
    }

    private String origin(String key) {
        return "The flag " + key + (flags instanceof YamlMap map ? " at " + map.position(key) : "");
    }

    /** A file that is missing or broken has no flags. Loading it says what is wrong, if the command needs it. */
    private static @Nullable Object peek(Path file, String key) {
        try {
            String text = WholeFile.isTooLargeToRead(file) ? "" : Files.readString(file);
            return text.contains(key)
                    ? Plain.map(Yaml.parse(file.getFileName().toString(), text)).get(key)
                    : null;
        } catch (IOException | VarveException e) {
            return null;
        }
    }
}
