package dev.varve.engine.context;

import dev.varve.engine.context.relation.ColumnApi;
import dev.varve.format.Plain;
import dev.varve.jinja.Values;
import dev.varve.project.artifact.ResourceDictionaries;
import dev.varve.project.manifest.Node;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A resource's dictionary in the shapes that templates get it in. Each is a copy that a template may change. */
final class ModelDictionary {
    private ModelDictionary() {}

    /** As {@code model}: what is not set is left out, and the columns' types are spelt for the warehouse. */
    static Map<String, Object> of(Map<String, Object> dictionary) {
        Map<String, Object> model = withoutNulls(Values.mutableCopy(dictionary));
        withoutNulls(model.get("config"));
        boolean aliasTypes = Values.isTrue(withoutNulls(model.get("contract")).get("alias_types"));
        for (Object entry : Plain.map(model.get("columns")).values()) {
            Map<String, Object> column = withoutNulls(entry);
            if (aliasTypes && column.get("data_type") instanceof String type) {
                column.put("data_type", ColumnApi.translateType(type));
            }
        }
        if (model.containsKey("compiled_code")) {
            model.put("compiled_sql", model.get("compiled_code"));
        }
        return model;
    }

    /** As the {@code node} of a naming macro, which is an object in dbt and so has a few derived attributes. */
    static Map<String, Object> asObject(Node node) {
        Map<String, Object> object = Plain.map(Values.mutableCopy(ResourceDictionaries.of(node)));
        object.put("identifier", node.alias());
        object.put("is_versioned", object.get("version") != null);
        object.put(
                "is_latest_version",
                object.get("version") != null && Objects.equals(object.get("version"), object.get("latest_version")));
        return object;
    }

    private static Map<String, Object> withoutNulls(@Nullable Object value) {
        Map<String, Object> map = Plain.map(value);
        if (!map.isEmpty()) {
            map.values().removeIf(Objects::isNull);
        }
        return map;
    }
}
