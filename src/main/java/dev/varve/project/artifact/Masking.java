package dev.varve.project.artifact;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps secrets that were rendered into a resource out of the artifacts. */
@FunctionalInterface
public interface Masking {
    /**
     * What identifies a resource or its relation, which deferral and other tools must be able to follow, and the text
     * of the project's own files, into which nothing has been rendered.
     */
    Set<String> KEPT_KEYS = Set.of(
            "unique_id",
            "name",
            "resource_type",
            "package_name",
            "path",
            "original_file_path",
            "patch_path",
            "fqn",
            "depends_on",
            "attached_node",
            "checksum",
            "contract",
            "database",
            "schema",
            "alias",
            "identifier",
            "relation_name",
            "node_relation",
            "raw_code",
            "macro_sql");

    /** A plain value with every secret in it starred out. */
    @Nullable
    Object mask(@Nullable Object value);

    /** A resource's dictionary as an artifact may show it. */
    @SuppressWarnings("ReferenceEquality") // Where there are no secrets, nothing is copied.
    default Map<String, Object> apply(Map<String, Object> dictionary) {
        Map<String, Object> masked = dictionary;
        for (Map.Entry<String, Object> entry : dictionary.entrySet()) {
            Object value = mask(entry.getValue());
            if (value != entry.getValue() && !KEPT_KEYS.contains(entry.getKey())) {
                masked = masked == dictionary ? new LinkedHashMap<>(dictionary) : masked;
                masked.put(entry.getKey(), value);
            }
        }
        return masked;
    }
}
