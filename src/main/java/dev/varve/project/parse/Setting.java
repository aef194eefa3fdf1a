package dev.varve.project.parse;

import dev.varve.diagnostic.VarveException;
import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.project.config.Fields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A config key that dbt knows: its default, and how a later value is checked and combined with an earlier one.
 *
 * @param choices the words allowed for the kind {@code CHOICE}
 */
record Setting(String key, @Nullable Object initial, Kind kind, List<String> choices) {
    /** A later value replaces an earlier one, unless its kind says otherwise. */
    enum Kind {
        ANY,
        FLAG,
        TEXT,
        CHOICE,
        INTEGER,
        TEXT_OR_TEXTS,
        MAPPING,
        /** Adds to the earlier list. */
        ADDED_TEXTS,
        /** Adds to the earlier list. */
        HOOKS,
        /** Replaces only the keys that it has. */
        MERGED_MAPPING,
        /** A mapping whose keys are those of the default, which fills the gaps. */
        RECORD,
        /** Replaces each privilege's list, or adds to it where the privilege begins with a plus. */
        GRANTS
    }

    Setting(String key, @Nullable Object initial, Kind kind) {
        this(key, initial, kind, List.of());
    }

    /**
     * The value after a layer that sets this key. Null returns to the default, or adds nothing.
     *
     * @param written the key as the layer spells it
     */
    @Nullable
    Object apply(@Nullable Object earlier, Fields layer, String written) {
        Object value = switch (kind) {
            case ANY -> layer.get(written);
            case FLAG -> layer.flag(written);
            case TEXT -> layer.text(written);
            case CHOICE -> layer.choice(written, choices);
            case INTEGER -> layer.integer(written);
            case TEXT_OR_TEXTS -> layer.get(written) instanceof List ? layer.texts(written) : layer.text(written);
            case MAPPING -> layer.mapping(written).values();
            case ADDED_TEXTS -> concat(earlier, layer.texts(written));
            case HOOKS -> concat(earlier, hooks(layer, written));
            case MERGED_MAPPING -> merge(earlier, checked(layer.mapping(written)));
            case RECORD -> merge(initial, checked(layer.mapping(written)));
            case GRANTS -> grants(earlier, layer.mapping(written));
        };
        // A null schema is how a test asks for the target's own schema instead of its default.
        return value == null && !key.equals("schema") ? initial : value;
    }

    /** Where the default has keys, others are dropped as in dbt, and one that is true or false takes nothing else. */
    private Map<String, Object> checked(Fields mapping) {
        Map<String, Object> defaults = Plain.map(initial);
        if (defaults.isEmpty()) {
            return mapping.values();
        }
        Map<String, Object> known = new LinkedHashMap<>();
        defaults.forEach((part, fallback) -> {
            if (mapping.values().containsKey(part)) {
                known.put(
                        part, fallback instanceof Boolean flag ? (Object) mapping.flag(part, flag) : mapping.get(part));
            }
        });
        return known;
    }

    static List<Object> concat(@Nullable Object earlier, @Nullable Object later) {
        List<Object> all = new ArrayList<>(Plain.list(earlier));
        all.addAll(Plain.list(later));
        return all;
    }

    static Map<String, Object> merge(@Nullable Object earlier, @Nullable Object later) {
        Map<String, Object> all = new LinkedHashMap<>(Plain.map(earlier));
        all.putAll(Plain.map(later));
        return all;
    }

    private static Map<String, Object> grants(@Nullable Object earlier, Fields later) {
        Map<String, Object> all = new LinkedHashMap<>(Plain.map(earlier));
        for (String written : later.values().keySet()) {
            boolean adds = written.startsWith("+");
            String privilege = adds ? written.substring(1) : written;
            all.put(privilege, concat(adds ? all.get(privilege) : null, later.get(written)));
        }
        return all;
    }

    private static List<Object> hooks(Fields layer, String written) {
        List<Object> hooks = new ArrayList<>();
        for (Object entry : Plain.list(layer.get(written))) {
            if (!(entry instanceof String || entry instanceof Map)) {
                throw layer.invalid(
                        written, "must list SQL texts, or mappings with 'sql'", "Put quotes around each statement.");
            }
            Map<String, Object> values = entry instanceof String text ? hookFromText(text) : Plain.map(entry);
            Fields hook = Fields.of(values, "a " + written + " of " + layer.subject(), layer.position(written));
            hooks.add(Plain.mapOf(
                    "sql",
                    hook.requiredText("sql"),
                    "transaction",
                    hook.flag("transaction", true),
                    "index",
                    hook.get("index")));
        }
        return hooks;
    }

    /** Macros such as {@code after_commit} give a hook's mapping as JSON text. */
    private static Map<String, Object> hookFromText(String text) {
        try {
            if (text.stripLeading().startsWith("{\"")) {
                return Plain.map(Json.parse("a hook", text));
            }
        } catch (VarveException notJson) {
            return Plain.mapOf("sql", text);
        }
        return Plain.mapOf("sql", text);
    }
}
