package dev.varve.jinja.python;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The methods of Python's dict. */
final class DictMethods {
    static final Set<String> NAMES = Set.of(
            "clear", "copy", "fromkeys", "get", "items", "keys", "pop", "popitem", "setdefault", "update", "values");

    private DictMethods() {}

    static @Nullable Object call(Map<@Nullable Object, @Nullable Object> dict, String method, Arguments arguments) {
        switch (method) {
            case "get", "setdefault", "pop" -> {
                return lookUp(dict, method, arguments.bind(method, "key", "default"));
            }
            case "update" -> {
                for (Map.Entry<?, ?> entry : Dicts.create(method, arguments).entrySet()) {
                    Dicts.put(dict, entry.getKey(), entry.getValue());
                }
                return null;
            }
            case "fromkeys" -> {
                return fromKeys(arguments.bind(method, "iterable", "value"));
            }
            default -> arguments.bind(method);
        }
        return switch (method) {
            case "copy" -> new LinkedHashMap<>(dict);
            case "popitem" -> popLast(dict);
            case "clear" -> {
                dict.clear();
                yield null;
            }
            default -> new DictView(dict, method);
        };
    }

    private static @Nullable Object lookUp(
            Map<@Nullable Object, @Nullable Object> dict, String method, Parameters given) {
        Object key = Dicts.hashable(given.get("key"));
        Object value =
                method.equals("pop") && !given.has("default") ? Dicts.getOrFail(dict, key) : Dicts.get(dict, key);
        if (!Undefined.isMissing(value)) {
            return method.equals("pop") ? dict.remove(Dicts.storedKey(dict.keySet(), key)) : value;
        }
        Object fallback = given.get("default", null);
        if (method.equals("setdefault")) {
            // One step and a fresh read, for a host's dict that several threads share.
            dict.putIfAbsent(key, fallback);
            return dict.get(key);
        }
        return fallback;
    }

    static Object fromKeys(Parameters given) {
        Map<@Nullable Object, @Nullable Object> dict = new LinkedHashMap<>();
        for (Object key : Values.iterate(given.get("iterable"))) {
            Dicts.put(dict, key, given.get("value", null));
        }
        return dict;
    }

    private static Tuple popLast(Map<?, ?> dict) {
        List<Tuple> pairs = DictView.pairs(dict);
        if (pairs.isEmpty()) {
            throw Errors.value("popitem() was called on an empty dict");
        }
        Tuple last = pairs.get(pairs.size() - 1);
        dict.remove(last.get(0));
        return last;
    }
}
