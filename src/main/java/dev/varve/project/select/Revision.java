package dev.varve.project.select;

import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.project.manifest.Resource;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A resource's dictionary now, beside its dictionary in the earlier manifest. */
record Revision(Resource resource, Map<String, Object> now, Map<String, Object> before) {
    /** Whether any of these keys has another value now. A key that an older schema lacked is no change. */
    boolean differsIn(String... keys) {
        for (String key : keys) {
            if (before.containsKey(key) && differ(now.get(key), before.get(key))) {
                return true;
            }
        }
        return false;
    }

    /** The same pair, one mapping further in. */
    Revision within(String key) {
        return new Revision(resource, Plain.map(now.get(key)), Plain.map(before.get(key)));
    }

    /** The earlier value has been through JSON, which turns dates into text, so the present one gets the same trip. */
    static boolean differ(@Nullable Object now, @Nullable Object before) {
        return !Objects.equals(now, before) && !Objects.equals(Json.parse("manifest", Json.text(now)), before);
    }
}
