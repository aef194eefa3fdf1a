package dev.varve.project.parse;

import dev.varve.format.Plain;
import dev.varve.format.YamlMap;
import dev.varve.project.config.Fields;
import dev.varve.project.config.ProjectErrorCode;
import dev.varve.project.manifest.Version;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a properties entry says about one node. An entry with versions declares one node for each.
 *
 * @param own the version's item, or the entry itself where it has no versions
 */
record Declaration(
        Entry entry,
        Fields own,
        @Nullable Version version,
        @Nullable Version latestVersion) {
    /** Settings that may also be written beside {@code config}. */
    private static final List<String> TOP_LEVEL_SETTINGS = List.of("meta", "docs", "group", "contract", "access");

    private static final List<String> VERSION_KEYS = List.of(
            "v",
            "defined_in",
            "description",
            "access",
            "config",
            "constraints",
            "docs",
            "data_tests",
            "tests",
            "columns",
            "deprecation_date");

    static List<Declaration> of(Entry entry) {
        Fields fields = entry.fields();
        Map<Version, Fields> versions = new LinkedHashMap<>();
        for (Fields item : entry.section() == Section.MODELS ? fields.mappings("versions") : List.<Fields>of()) {
            Version version = version(item, "v");
            if (versions.put(
                            version,
                            new Fields(item.values(), "version " + version + " of " + fields.subject())
                                    .only(VERSION_KEYS))
                    != null) {
                throw ProjectErrorCode.INVALID_VERSION.error(
                        item.position(),
                        "The " + fields.subject() + " lists version " + version + " twice",
                        "Give each version its own 'v'.");
            }
        }
        Version latest = fields.has("latest_version") ? version(fields, "latest_version") : null;
        if (latest != null && entry.section() == Section.MODELS && !versions.containsKey(latest)) {
            throw fields.invalid(
                    ProjectErrorCode.INVALID_VERSION,
                    "latest_version",
                    "is " + latest + ", which is not among its versions " + versions.keySet(),
                    "Add that version under 'versions', or name one that is there.");
        }
        if (versions.isEmpty()) {
            return List.of(new Declaration(entry, fields, null, null));
        }
        List<Declaration> declarations = new ArrayList<>();
        Version latestOrGreatest = latest != null ? latest : Collections.max(versions.keySet());
        versions.forEach((version, item) -> declarations.add(new Declaration(entry, item, version, latestOrGreatest)));
        return declarations;
    }

    private static Version version(Fields fields, String key) {
        return new Version(fields.required(key) instanceof Number number ? number : fields.requiredText(key));
    }

    /** The names that the node's file may have, the preferred one first. */
    List<String> fileNames() {
        if (version == null) {
            return List.of(entry.name());
        }
        String name = own.text("defined_in", entry.name() + "_v" + version);
        return version.equals(latestVersion) ? List.of(name, entry.name()) : List.of(name);
    }

    /** The version's item where it has the key, else the model's entry. */
    Fields holderOf(String key) {
        return own.has(key) ? own : entry.fields();
    }

    /**
     * The node's {@code config}, a version's merged over its model's.
     *
     * @param keepJinja whether the unrendered values are those from before rendering
     */
    Configs.Layer configLayer(boolean keepJinja) {
        Fields config = configOf(entry.fields());
        Map<String, Object> written = keepJinja ? configOf(entry.written()).values() : Map.of();
        if (version != null) {
            YamlMap merged = config.values().copy();
            Fields versionConfig = configOf(own);
            versionConfig
                    .values()
                    .forEach((key, value) -> merged.put(
                            key,
                            deepMerge(merged.get(key), value),
                            versionConfig.position(key).line()));
            config = new Fields(merged, own.subject());
            if (keepJinja) {
                int index = entry.fields().list("versions").indexOf(own.values());
                written = Plain.map(deepMerge(
                        written,
                        configOf(entry.written().mappings("versions").get(index))
                                .values()));
            }
        }
        return keepJinja ? new Configs.Layer(config, written) : new Configs.Layer(config);
    }

    private static @Nullable Object deepMerge(@Nullable Object model, @Nullable Object version) {
        if (model instanceof List && version instanceof List) {
            return Setting.concat(version, model);
        }
        if (model instanceof Map && version instanceof Map) {
            Map<String, Object> merged = new LinkedHashMap<>(Plain.map(model));
            Plain.map(version).forEach((key, value) -> merged.put(key, deepMerge(merged.get(key), value)));
            return merged;
        }
        return version;
    }

    /** A mapping's {@code config}, with the settings that are written beside it. */
    static Fields configOf(Fields fields) {
        Fields config = fields.mapping("config");
        for (String key : TOP_LEVEL_SETTINGS) {
            if (fields.has(key)) {
                if (config.has(key)) {
                    throw fields.invalid(key, "is set both here and under 'config'", "Keep the one under 'config'.");
                }
                config = new Fields(config.values().copy(), config.subject());
                config.values().put(key, fields.get(key), fields.position(key).line());
            }
        }
        return config;
    }

    /** A version has the model's columns that it includes, then its own. One of its own may repeat a name. */
    List<Fields> columns() {
        List<Fields> inherited = entry.fields().mappings("columns");
        if (version == null) {
            return inherited;
        }
        List<Fields> added = new ArrayList<>();
        boolean filtered = false;
        for (Fields item : own.mappings("columns")) {
            if (item.has("name") || !(item.has("include") || item.has("exclude"))) {
                added.add(item);
            } else if (filtered) {
                throw ProjectErrorCode.INVALID_VERSION.error(
                        item.position(),
                        "The columns of " + own.subject() + " have two include/exclude items",
                        "Merge them into one.");
            } else {
                filtered = true;
                filter(inherited, item);
            }
        }
        inherited.addAll(added);
        return inherited;
    }

    private static void filter(List<Fields> columns, Fields rule) {
        boolean all = !rule.has("include") || "all".equals(rule.get("include")) || "*".equals(rule.get("include"));
        List<String> included = rule.texts("include");
        List<String> excluded = rule.texts("exclude");
        if (!all && !excluded.isEmpty()) {
            throw rule.invalid(
                    ProjectErrorCode.INVALID_VERSION,
                    "exclude",
                    "needs 'include: all'",
                    "List the columns to include, or those to exclude, but not both.");
        }
        columns.removeIf(column -> all ? excluded.contains(column.name()) : !included.contains(column.name()));
    }

    /** The mapping whose tests apply to the node as a whole. */
    Fields testHolder() {
        return own.has("data_tests") || own.has("tests") ? own : entry.fields();
    }
}
