package dev.varve.project.template;

import dev.varve.diagnostic.VarveException;
import dev.varve.format.Digests;
import dev.varve.format.Json;
import dev.varve.format.Yaml;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Values;
import dev.varve.jinja.python.Dicts;
import dev.varve.jinja.python.JsonDump;
import dev.varve.jinja.python.LazyIterator;
import dev.varve.jinja.python.Sequences;
import dev.varve.jinja.python.SetMethods;
import dev.varve.jinja.python.Strings;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The functions of the base context that only turn one value into another. */
final class DataFunction implements Callable {
    private final String name;

    DataFunction(String name) {
        this.name = name;
    }

    @Override
    public @Nullable Object call(Arguments arguments) {
        return switch (name) {
            case "tojson" -> {
                Parameters given = arguments.bind(name, "value", "default", "sort_keys");
                yield JsonDump.dumps(given.get("value"), given.flag("sort_keys", false), null);
            }
            case "toyaml" -> toYaml(arguments.bind(name, "value", "default", "sort_keys"));
            case "fromjson" -> fromJson(arguments.bind(name, "string", "default"));
            case "fromyaml" -> fromYaml(arguments.bind(name, "value", "default"));
            case "set" -> set(arguments.bind(name, "value", "default"));
            case "set_strict" -> SetMethods.create(arguments.bind(name, "value").get("value"));
            case "zip" -> zip(arguments);
            case "zip_strict" -> LazyIterator.zip(arguments.positional());
            case "local_md5" -> Digests.hex("MD5", arguments.bind(name, "value").string("value"));
            default -> difference(arguments.bind(name, "dict_a", "dict_b"));
        };
    }

    private static @Nullable Object toYaml(Parameters given) {
        String yaml = YamlDump.dump(given.get("value"), given.flag("sort_keys", false));
        return yaml != null ? yaml : given.get("default", null);
    }

    private static @Nullable Object fromJson(Parameters given) {
        String text = given.string("string");
        try {
            return Values.mutableCopy(Json.parse("fromjson", text));
        } catch (VarveException malformed) {
            return given.get("default", null);
        }
    }

    private static @Nullable Object fromYaml(Parameters given) {
        Object value = given.get("value");
        try {
            return value instanceof String text
                    ? Values.mutableCopy(Yaml.parse("fromyaml", text))
                    : given.get("default", null);
        } catch (VarveException malformed) {
            return given.get("default", null);
        }
    }

    private static @Nullable Object set(Parameters given) {
        try {
            return SetMethods.create(given.get("value"));
        } catch (VarveException failure) {
            if (!TemplateErrorCode.TEMPLATE_TYPE.equals(failure.code())) {
                throw failure;
            }
            return given.get("default", null);
        }
    }

    private static @Nullable Object zip(Arguments arguments) {
        Object fallback = new Arguments(List.of(), arguments.keywords())
                .bind("zip", "default")
                .get("default", null);
        for (Object iterable : arguments.positional()) {
            if (Sequences.elements(iterable) == null) {
                return fallback;
            }
        }
        return LazyIterator.zip(arguments.positional());
    }

    /** For each key of the first dict, the values that the second lacks under it; case is ignored in both. */
    private static Object difference(Parameters given) {
        Map<String, Set<String>> present = new HashMap<>();
        for (Map.Entry<?, ?> entry :
                Dicts.require(given.get("dict_b"), "diff_of_two_dicts").entrySet()) {
            Set<String> values = new HashSet<>();
            Values.iterate(entry.getValue()).forEach(value -> values.add(folded(value)));
            present.put(folded(entry.getKey()), values);
        }
        Map<@Nullable Object, @Nullable Object> difference = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry :
                Dicts.require(given.get("dict_a"), "diff_of_two_dicts").entrySet()) {
            Set<String> others = present.get(folded(entry.getKey()));
            List<@Nullable Object> lacking = Values.list(entry.getValue());
            lacking.removeIf(value -> others != null && others.contains(folded(value)));
            if (others == null || !lacking.isEmpty()) {
                difference.put(entry.getKey(), lacking);
            }
        }
        return difference;
    }

    private static String folded(@Nullable Object value) {
        return Strings.casefold(Values.str(value));
    }
}
