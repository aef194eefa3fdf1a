package dev.varve.project.parse;

import dev.varve.format.Digests;
import dev.varve.format.Plain;
import dev.varve.jinja.Values;
import dev.varve.project.manifest.DataTest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The names and ids that dbt gives generic tests. They must be equal, or state and stored results would not carry over. */
final class TestNames {
    private static final int LONGEST_RELATION_NAME = 63;
    private static final int KEPT_PREFIX = 30;
    private static final int ID_HASH_LENGTH = 10;

    private TestNames() {}

    /**
     * The name of a test that has not been given one.
     *
     * @param prefix the test's name and the tested resource's, such as {@code unique_orders}
     */
    static String full(String prefix, Map<String, Object> arguments) {
        StringJoiner name = new StringJoiner("__", prefix + "_", "");
        for (Object argument : new TreeMap<>(arguments).values()) {
            Collection<?> parts = argument instanceof Map<?, ?> map
                    ? map.values()
                    : argument instanceof List<?> list ? list : Collections.singleton(argument);
            for (Object part : parts) {
                name.add(sanitize(Values.str(part)));
            }
        }
        return name.toString();
    }

    /** A name that fits a file and a table. */
    static String shortened(String prefix, String full) {
        return full.length() <= LONGEST_RELATION_NAME
                ? full
                : prefix.substring(0, Math.min(KEPT_PREFIX, prefix.length())) + "_" + Digests.hex("MD5", full);
    }

    /** What ends a test's unique id, and tells apart tests of one name. */
    static String hash(String name, DataTest.Generic test) {
        String hash = Digests.hex(
                "MD5",
                name
                        + Values.repr(canonical(Plain.mapOf(
                                "kwargs", test.arguments(), "name", test.name(), "namespace", test.namespace()))));
        return hash.substring(hash.length() - ID_HASH_LENGTH);
    }

    /** Sorted keys, and text for every scalar. */
    private static Object canonical(@Nullable Object value) {
        if (value instanceof Map) {
            Map<String, Object> sorted = new TreeMap<>();
            Plain.map(value).forEach((key, member) -> sorted.put(key, canonical(member)));
            return sorted;
        }
        if (value instanceof List<?> list) {
            List<Object> members = new ArrayList<>();
            for (Object member : list) {
                members.add(canonical(member));
            }
            return members;
        }
        return Values.str(value);
    }

    /** Each run of characters that cannot be in an identifier becomes one underscore. */
    static String sanitize(String text) {
        StringBuilder clean = new StringBuilder(text.length());
        boolean inRun = false;
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            boolean kept = next == '_' || (next < 128 && Character.isLetterOrDigit(next));
            if (kept || !inRun) {
                clean.append(kept ? next : '_');
            }
            inRun = !kept;
        }
        return clean.toString();
    }
}
