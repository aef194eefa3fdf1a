package dev.varve.project.parse;

import dev.varve.diagnostic.SourcePosition;
import dev.varve.format.YamlMap;
import dev.varve.project.config.Fields;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.manifest.Code;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a template's {@code config()} calls into layers. */
final class ConfigCalls {
    private static final Set<String> LISTS = Set.of("pre-hook", "post-hook", "tags", "packages");
    private static final Set<String> MAPPINGS =
            Set.of("quoting", "column_types", "meta", "docs", "contract", "grants", "snapshot_meta_column_names");

    private ConfigCalls() {}

    /** One layer for each call. Their unrendered values accumulate, as dbt's {@code unrendered_config} has them. */
    static List<Configs.Layer> layers(List<Map<String, Object>> calls, String subject, Code code) {
        List<Configs.Layer> layers = new ArrayList<>();
        Map<String, Object> combined = new LinkedHashMap<>();
        for (Map<String, Object> call : calls) {
            int callAt = Math.max(0, code.text().indexOf("config("));
            YamlMap values =
                    new YamlMap(code.start().file(), code.positionOf(callAt).line());
            for (Map.Entry<String, Object> argument : call.entrySet()) {
                String key = ConfigSchema.canonical(argument.getKey());
                SourcePosition position =
                        code.positionOf(Math.max(callAt, code.text().indexOf(argument.getKey(), callAt)));
                if (values.containsKey(key)) {
                    throw ProjectErrorCode.INVALID_SETTING.error(
                            position,
                            "The config() of " + subject + " spells '" + key + "' in both ways",
                            "Put all the hooks in one list.");
                }
                combined.put(
                        key,
                        layers.isEmpty() ? argument.getValue() : combine(key, combined.get(key), argument.getValue()));
                values.put(
                        key,
                        key.equals("snapshot_meta_column_names") ? combined.get(key) : argument.getValue(),
                        position.line());
            }
            layers.add(new Configs.Layer(new Fields(values, subject), combined));
        }
        return layers;
    }

    private static @Nullable Object combine(String key, @Nullable Object earlier, @Nullable Object later) {
        if (LISTS.contains(key)) {
            return Setting.concat(earlier, later);
        }
        return MAPPINGS.contains(key) && later instanceof Map ? Setting.merge(earlier, later) : later;
    }
}
