package dev.varve.project.manifest;

import dev.varve.format.Plain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A resource's settings after precedence, with dbt's defaults filled in and known keys checked. The keys are those of
 * dbt's manifest, so hooks are under {@code pre-hook} and {@code post-hook}. Values may be null.
 */
public record NodeConfig(Map<String, Object> values) {
    public static final NodeConfig EMPTY = new NodeConfig(Map.of());

    public NodeConfig {
        values = Collections.unmodifiableMap(values);
    }

    public @Nullable Object get(String key) {
        return values.get(key);
    }

    /** The value as text, or null where it is not set. */
    public @Nullable String string(String key) {
        Object value = values.get(key);
        return value == null ? null : value.toString();
    }

    /** A setting with three states, such as {@code full_refresh}. */
    public @Nullable Boolean optionalFlag(String key) {
        return values.get(key) instanceof Boolean flag ? flag : null;
    }

    public boolean flag(String key, boolean fallback) {
        return values.get(key) instanceof Boolean flag ? flag : fallback;
    }

    /** A setting that is one string or a list of them; empty where it is not set. */
    public List<String> strings(String key) {
        return Plain.strings(values.get(key));
    }

    /** A setting that is a mapping; empty where it is not one. */
    public Map<String, Object> map(String key) {
        return Plain.map(values.get(key));
    }

    /** These settings with one replaced or added. */
    public NodeConfig with(String key, @Nullable Object value) {
        Map<String, Object> changed = new LinkedHashMap<>(values);
        changed.put(key, value);
        return new NodeConfig(changed);
    }

    public boolean enabled() {
        return flag("enabled", true);
    }

    /** Empty for resources that are not nodes. */
    public String materialized() {
        return values.get("materialized") instanceof String name ? name : "";
    }

    public List<String> tags() {
        return strings("tags");
    }

    public Map<String, Object> meta() {
        return map("meta");
    }

    public boolean contractEnforced() {
        return Boolean.TRUE.equals(map("contract").get("enforced"));
    }

    public boolean isMicrobatch() {
        return materialized().equals("incremental") && "microbatch".equals(get("incremental_strategy"));
    }

    /** The SQL of each hook, which is still a template. */
    public List<String> preHooks() {
        return hooks("pre-hook");
    }

    public List<String> postHooks() {
        return hooks("post-hook");
    }

    private List<String> hooks(String key) {
        List<String> hooks = new ArrayList<>();
        for (Object entry : Plain.list(values.get(key))) {
            hooks.add(String.valueOf(Plain.map(entry).get("sql")));
        }
        return hooks;
    }
}
