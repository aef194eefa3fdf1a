package dev.varve.engine.context;

import dev.varve.format.Plain;
import dev.varve.jinja.Callable;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.Model;
import dev.varve.project.manifest.Node;
import dev.varve.project.manifest.Resource;
import dev.varve.warehouse.Dialect;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A resource's dictionary in the shapes that templates get it in. Each is a copy that a template may change. */
final class ModelDictionary {
    private ModelDictionary() {}

    /** As an entry of {@code graph}. */
    static Map<String, Object> copy(Map<String, Object> dictionary) {
        return Plain.map(Values.mutableCopy(withTextDate(dictionary)));
    }

    /** Packages pass these dicts to {@code tojson}, which takes no dates. */
    private static Map<String, Object> withTextDate(Map<String, Object> dictionary) {
        dictionary.computeIfPresent(
                "deprecation_date", (key, date) -> Values.str(date).replace(' ', 'T'));
        return dictionary;
    }

    /** As {@code model}: what is not set is left out, and the columns' types are spelt for the warehouse. */
    static Map<String, Object> of(Map<String, Object> dictionary, Dialect dialect) {
        Map<String, Object> model = withoutNulls(copy(dictionary));
        withoutNulls(model.get("config"));
        Plain.list(model.get("refs")).forEach(ModelDictionary::withoutNulls);
        boolean aliasTypes = Values.isTrue(withoutNulls(model.get("contract")).get("alias_types"));
        for (Object entry : Plain.map(model.get("columns")).values()) {
            Map<String, Object> column = withoutNulls(entry);
            if (aliasTypes && column.get("data_type") instanceof String type) {
                column.put("data_type", dialect.translateType(type));
            }
        }
        if (model.containsKey("compiled_code")) {
            model.put("compiled_sql", model.get("compiled_code"));
        }
        return model;
    }

    /** As the {@code node} of a result, a naming macro or a query comment, which in dbt is the node's own object. */
    static Map<String, Object> asObject(Resource resource, Map<String, Object> dictionary) {
        Map<String, Object> fields = copy(dictionary);
        Map<String, Object> config = Plain.map(fields.get("config"));
        Map<String, Object> hooks =
                Plain.mapOf("pre_hook", config.get("pre-hook"), "post_hook", config.get("post-hook"));
        fields.replace("config", new Settings(config, hooks));
        Map<String, Object> derived = Plain.mapOf();
        if (resource instanceof Node node) {
            derived.put("identifier", node.alias());
            derived.put(
                    "is_relational", node.relationName() != null || node.type().isReferable());
            derived.put("is_refable", node.type().isReferable());
            derived.put("is_ephemeral", node.isEphemeral());
            derived.put("is_ephemeral_model", node.isEphemeral());
            derived.put("is_versioned", fields.get("version") != null);
            derived.put("is_latest_version", node instanceof Model model && model.isLatestVersion());
            derived.put(
                    "get_materialization", (Callable) arguments -> node.config().materialized());
        }
        return new Dataclass(fields, withTextDate(dictionary), derived);
    }

    /** A node's config, in which any setting that is not there reads as None. */
    private static final class Settings extends Dataclass {
        Settings(Map<String, Object> config, Map<String, Object> derived) {
            super(config, config, derived);
        }

        @Override
        public @Nullable Object item(@Nullable Object key) {
            return get(key);
        }
    }

    private static Map<String, Object> withoutNulls(@Nullable Object value) {
        Map<String, Object> map = Plain.map(value);
        if (!map.isEmpty()) {
            map.values().removeIf(Objects::isNull);
        }
        return map;
    }
}
