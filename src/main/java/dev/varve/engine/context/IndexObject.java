package dev.varve.engine.context;

import dev.varve.diagnostic.Suggestions;
import dev.varve.format.Digests;
import dev.varve.format.Plain;
import dev.varve.jinja.Callable;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** One entry of the {@code indexes} setting, as {@code adapter.parse_index} checks it. */
record IndexObject(
        List<String> columns, boolean unique, @Nullable String type) implements HostObject {
    private static final List<String> KEYS = List.of("columns", "unique", "type");
    private static final String EXAMPLE = "Write indexes=[{'columns': ['id'], 'unique': true}].";

    static IndexObject parse(Object entry) {
        Map<String, Object> index = Plain.map(entry);
        for (Object key : index.keySet()) {
            if (!KEYS.contains(key.toString())) {
                throw ContextErrorCode.INVALID_VALUE.error(
                        "An index has no setting '" + key + "'", Suggestions.hint(key.toString(), KEYS, EXAMPLE));
            }
        }
        if (!(index.get("columns") instanceof List<?> columns && !columns.isEmpty())
                || !(index.getOrDefault("unique", false) instanceof Boolean unique)) {
            throw ContextErrorCode.INVALID_VALUE.error(Values.repr(entry) + " does not describe an index", EXAMPLE);
        }
        return new IndexObject(Plain.strings(columns), unique, index.get("type") instanceof String type ? type : null);
    }

    @Override
    public String typeName() {
        return "index";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "columns" -> new ArrayList<>(columns);
            case "unique" -> unique;
            case "type" -> type;
            case "render" -> (Callable) arguments -> newName();
            default -> Undefined.MISSING;
        };
    }

    /** A name is never used twice, since the index of the table that is being replaced still has the last one. */
    private String newName() {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return Digests.hex("MD5", columns + " " + System.currentTimeMillis() + " " + random.nextLong());
    }
}
