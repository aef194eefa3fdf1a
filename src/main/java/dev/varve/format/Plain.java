package dev.varve.format;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Typed views of plain values, for readers that have checked a value's shape or do not mind another. */
public final class Plain {
    private Plain() {}

    /** The value as a mapping, or an empty one where it is none. */
    @SuppressWarnings("unchecked")
    public static Map<String, Object> map(@Nullable Object value) {
        return value instanceof Map<?, ?> map ? (Map<String, Object>) map : Collections.emptyMap();
    }

    /** The value as a list: empty for null, and of one element for anything else that is not a list. */
    @SuppressWarnings("unchecked")
    public static List<Object> list(@Nullable Object value) {
        if (value instanceof List<?> list) {
            return (List<Object>) list;
        }
        return value == null ? Collections.emptyList() : Collections.singletonList(value);
    }

    /** The elements of {@link #list} as text. */
    public static List<String> strings(@Nullable Object value) {
        List<String> strings = new ArrayList<>();
        for (Object element : list(value)) {
            strings.add(String.valueOf(element));
        }
        return strings;
    }

    /** An ordered, changeable mapping of alternating keys and values, which may be null. */
    public static Map<String, Object> mapOf(@Nullable Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put(String.valueOf(keysAndValues[i]), keysAndValues[i + 1]);
        }
        return map;
    }
}
