package dev.varve.project.parse;

import dev.varve.format.Plain;
import dev.varve.project.config.Fields;
import dev.varve.project.config.YamlRenderer;
import dev.varve.project.manifest.ResourceType;
import dev.varve.project.parse.Setting.Kind;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The config keys of one kind of resource, in the order of dbt's manifest. */
final class ConfigSchema {
    /** Keys without a default that Varve or one of dbt's adapters reads, so they are not misspellings. */
    private static final String OTHER_KEYS = """
            sql_header merge_update_columns merge_exclude_columns incremental_predicates predicates hard_deletes \
            invalidate_hard_deletes latest_version_pointer static_analysis indexes unlogged location format options \
            external_location partition_by partitioned_by cluster_by clustered_by sort sort_type dist bind backup \
            transient secure labels file_format partitions plugin description on_error tblproperties buckets engine \
            order_by materialization_schema column_type_overrides""";

    private final Map<String, Setting> settings = new LinkedHashMap<>();
    private final Map<String, Object> defaults = new LinkedHashMap<>();
    private final Set<String> knownKeys = new LinkedHashSet<>();

    ConfigSchema(ResourceType type) {
        switch (type) {
            case MODEL -> addModel();
            case SEED -> addSeed();
            case SNAPSHOT -> addSnapshot();
            case OPERATION, ANALYSIS -> addBuilt("view");
            case FUNCTION -> addFunction();
            case TEST -> addTest();
            case UNIT_TEST, EXPOSURE -> addTagged();
            case SOURCE -> addSource();
            case METRIC, SEMANTIC_MODEL -> addGrouped();
            case SAVED_QUERY -> addSavedQuery();
            case GROUP, DOC -> addMeta();
            case MACRO -> addMacro();
        }
        knownKeys.addAll(settings.keySet());
        knownKeys.addAll(YamlRenderer.HOOK_KEYS.stream().sorted().toList());
        Collections.addAll(knownKeys, OTHER_KEYS.split(" "));
    }

    Set<String> knownKeys() {
        return knownKeys;
    }

    /** The keys within a setting that is a mapping of fixed keys; empty for any other. */
    Set<String> partsOf(String key) {
        return Plain.map(defaults.get(key)).keySet();
    }

    /** The defaults, overridden by each layer in turn. */
    Map<String, Object> resolve(List<Fields> layers) {
        Map<String, Object> values = new LinkedHashMap<>(defaults);
        for (Fields layer : layers) {
            for (String written : layer.values().keySet()) {
                String key = canonical(written);
                Setting setting = settings.get(key);
                values.put(key, setting == null ? layer.get(written) : setting.apply(values.get(key), layer, written));
            }
        }
        return values;
    }

    /** Hooks have two spellings. */
    static String canonical(String key) {
        return YamlRenderer.HOOK_KEYS.contains(key) ? key.replace('_', '-') : key;
    }

    private void addNode() {
        add("enabled", true, Kind.FLAG);
        addUnset(Kind.TEXT, "alias", "schema", "database");
        addTagged();
        addUnset(Kind.TEXT, "group");
    }

    private void addBuilt(String materialized) {
        addNode();
        add("materialized", materialized, Kind.TEXT);
        addUnset(Kind.TEXT, "incremental_strategy");
        addUnset(Kind.ANY, "batch_size");
        add("lookback", 1L, Kind.ANY);
        addUnset(Kind.ANY, "begin");
        add("persist_docs", Plain.mapOf(), Kind.MAPPING);
        add("post-hook", List.of(), Kind.HOOKS);
        add("pre-hook", List.of(), Kind.HOOKS);
        add("quoting", Plain.mapOf(), Kind.MERGED_MAPPING);
        add("column_types", Plain.mapOf(), Kind.MERGED_MAPPING);
        addUnset(Kind.FLAG, "full_refresh");
        addUnset(Kind.TEXT_OR_TEXTS, "unique_key");
        add("on_schema_change", "ignore", Kind.TEXT);
        add(new Setting("on_configuration_change", "apply", Kind.CHOICE, List.of("apply", "continue", "fail")));
        add("grants", Plain.mapOf(), Kind.GRANTS);
        add("packages", List.of(), Kind.ADDED_TEXTS);
        addDocs();
        add("contract", Plain.mapOf("enforced", false, "alias_types", true), Kind.MERGED_MAPPING);
        addUnset(Kind.ANY, "event_time", "concurrent_batches");
    }

    private void addModel() {
        addBuilt("view");
        add(new Setting("access", "protected", Kind.CHOICE, List.of("private", "protected", "public")));
        addUnset(Kind.ANY, "freshness");
    }

    private void addSeed() {
        addBuilt("seed");
        add(new Setting("materialized", "seed", Kind.CHOICE, List.of("seed")));
        add("delimiter", ",", Kind.TEXT);
        addUnset(Kind.FLAG, "quote_columns");
    }

    private void addSnapshot() {
        addBuilt("snapshot");
        add(new Setting("materialized", "snapshot", Kind.CHOICE, List.of("snapshot")));
        addUnset(Kind.TEXT, "strategy", "target_schema", "target_database", "updated_at");
        addUnset(Kind.TEXT_OR_TEXTS, "check_cols");
        add(
                "snapshot_meta_column_names",
                Plain.mapOf(
                        "dbt_valid_to",
                        null,
                        "dbt_valid_from",
                        null,
                        "dbt_scd_id",
                        null,
                        "dbt_updated_at",
                        null,
                        "dbt_is_deleted",
                        null),
                Kind.RECORD);
        addUnset(Kind.TEXT, "dbt_valid_to_current");
    }

    private void addFunction() {
        addBuilt("function");
        add(new Setting("type", "scalar", Kind.CHOICE, List.of("scalar", "aggregate", "table")));
        add(new Setting("volatility", null, Kind.CHOICE, List.of("deterministic", "stable", "non-deterministic")));
        addUnset(Kind.ANY, "runtime_version", "entry_point");
    }

    private void addTest() {
        addNode();
        add("schema", "dbt_test__audit", Kind.TEXT);
        add(new Setting("materialized", "test", Kind.CHOICE, List.of("test")));
        add("severity", "ERROR", Kind.TEXT);
        addUnset(Kind.FLAG, "store_failures");
        addUnset(Kind.TEXT, "store_failures_as", "where");
        addUnset(Kind.INTEGER, "limit");
        add("fail_calc", "count(*)", Kind.TEXT);
        add("warn_if", "!= 0", Kind.TEXT);
        add("error_if", "!= 0", Kind.TEXT);
    }

    private void addSource() {
        add("enabled", true, Kind.FLAG);
        addUnset(Kind.ANY, "event_time", "freshness");
        addUnset(Kind.TEXT, "loaded_at_field", "loaded_at_query");
        addTagged();
    }

    private void addSavedQuery() {
        addGrouped();
        add(new Setting("export_as", null, Kind.CHOICE, List.of("table", "view")));
        addUnset(Kind.TEXT, "schema");
        add("cache", Plain.mapOf("enabled", false), Kind.RECORD);
    }

    private void addMacro() {
        addMeta();
        addDocs();
    }

    private void addTagged() {
        add("enabled", true, Kind.FLAG);
        add("tags", List.of(), Kind.ADDED_TEXTS);
        addMeta();
    }

    private void addGrouped() {
        add("enabled", true, Kind.FLAG);
        addUnset(Kind.TEXT, "group");
        addMeta();
    }

    private void addMeta() {
        add("meta", Plain.mapOf(), Kind.MERGED_MAPPING);
    }

    private void addDocs() {
        add("docs", Plain.mapOf("show", true, "node_color", null), Kind.MERGED_MAPPING);
    }

    private void addUnset(Kind kind, String... keys) {
        for (String key : keys) {
            add(key, null, kind);
        }
    }

    private void add(String key, @Nullable Object initial, Kind kind) {
        add(new Setting(key, initial, kind));
    }

    private void add(Setting setting) {
        settings.put(setting.key(), setting);
        defaults.put(setting.key(), setting.initial());
    }
}
