package dev.varve.engine.context.table;

import dev.varve.jinja.Tuple;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keys of a sequence with their places. All rows of a table share one. */
final class Keys {
    static final Keys NONE = new Keys(Map.of());

    private final Map<@Nullable Object, Integer> places;

    private Keys(Map<@Nullable Object, Integer> places) {
        this.places = places;
    }

    /** A key that is taken gets a number, so that {@code id, id} become {@code id, id_2}. */
    static Keys of(Collection<?> keys) {
        Map<@Nullable Object, Integer> places = new LinkedHashMap<>();
        for (Object key : keys) {
            Object free = key;
            for (int copy = 2; places.containsKey(free); copy++) {
                free = key + "_" + copy;
            }
            places.put(free, places.size());
        }
        return new Keys(places);
    }

    /** The place of a key, or -1. */
    int placeOf(@Nullable Object key) {
        return places.isEmpty() ? -1 : places.getOrDefault(key, -1);
    }

    Tuple all() {
        return Tuple.copyOf(places.keySet());
    }
}
