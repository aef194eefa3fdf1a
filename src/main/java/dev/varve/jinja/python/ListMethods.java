package dev.varve.jinja.python;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Limits;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The methods of Python's list and tuple. */
final class ListMethods {
    static final Set<String> OF_TUPLE = Set.of("count", "index");
    static final Set<String> NAMES =
            Set.of("append", "clear", "copy", "count", "extend", "index", "insert", "pop", "remove", "reverse", "sort");

    private ListMethods() {}

    static @Nullable Object call(List<@Nullable Object> list, String method, Arguments arguments) {
        return switch (method) {
            case "count" -> count(list, arguments.only(method));
            case "index" -> (long) index(list, arguments.bind(method, "value", "start", "stop"));
            case "pop" -> pop(list, arguments.bind(method, "index").integer("index", -1));
            case "copy" -> {
                arguments.bind(method);
                yield new ArrayList<>(list);
            }
            default -> {
                change(list, method, arguments);
                Limits.checkElements(list.size());
                yield null;
            }
        };
    }

    private static void change(List<@Nullable Object> list, String method, Arguments arguments) {
        switch (method) {
            case "append" -> list.add(arguments.only(method));
            case "extend" -> list.addAll(Values.list(arguments.only(method)));
            case "insert" -> {
                Parameters given = arguments.bind(method, "index", "object");
                list.add(Slices.clamp(given.integer("index"), list.size()), given.get("object"));
            }
            case "remove" ->
                list.remove(index(list, Arguments.of(arguments.only(method)).bind(method, "value", "start", "stop")));
            case "sort" -> {
                Parameters given = arguments.bind(method, "key", "reverse");
                Object key = given.get("key", null);
                List<@Nullable Object> sorted = Ordering.sorted(
                        list,
                        element -> key == null ? element : Values.call(key, Arguments.of(element)),
                        given.flag("reverse", false));
                list.clear();
                list.addAll(sorted);
            }
            case "reverse" -> {
                arguments.bind(method);
                Collections.reverse(list);
            }
            default -> {
                arguments.bind(method);
                list.clear();
            }
        }
    }

    private static long count(List<?> list, @Nullable Object value) {
        long count = 0;
        for (Object element : list) {
            count += Ordering.equal(element, value) ? 1 : 0;
        }
        return count;
    }

    private static int index(List<?> list, Parameters given) {
        int stop = Slices.clamp(given.integer("stop", list.size()), list.size());
        for (int i = Slices.clamp(given.integer("start", 0), list.size()); i < stop; i++) {
            if (Ordering.equal(list.get(i), given.get("value"))) {
                return i;
            }
        }
        throw Errors.value(Values.repr(given.get("value")) + " is not in the " + Values.typeName(list));
    }

    private static @Nullable Object pop(List<?> list, long index) {
        int position = Slices.position(index, list.size());
        if (position < 0) {
            throw Errors.value("Cannot pop element " + index + " from a list of " + list.size());
        }
        return list.remove(position);
    }
}
