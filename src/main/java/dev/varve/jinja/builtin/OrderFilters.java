package dev.varve.jinja.builtin;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Values;
import dev.varve.jinja.python.Comparison;
import dev.varve.jinja.python.DictView;
import dev.varve.jinja.python.Dicts;
import dev.varve.jinja.python.Errors;
import dev.varve.jinja.python.Key;
import dev.varve.jinja.python.LazyIterator;
import dev.varve.jinja.python.Ordering;
import dev.varve.jinja.python.Strings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The filters that compare elements. They ignore the case of strings unless told otherwise. */
final class OrderFilters {
    private OrderFilters() {}

    static @Nullable Object apply(String name, @Nullable Object value, Arguments arguments) {
        return switch (name) {
            case "sort" -> sort(Values.list(value), arguments.bind(name, "reverse", "case_sensitive", "attribute"));
            case "dictsort" ->
                sortDict(Dicts.require(value, name), arguments.bind(name, "case_sensitive", "by", "reverse"));
            case "groupby" -> group(Values.list(value), arguments.bind(name, "attribute", "default", "case_sensitive"));
            default -> {
                Parameters given = arguments.bind(name, "case_sensitive", "attribute");
                Key key = key(given.get("attribute", null), given);
                yield name.equals("unique") ? unique(value, key) : extreme(name, Values.list(value), key);
            }
        };
    }

    private static Key key(@Nullable Object path, Parameters given) {
        return new AttributePath(path, null, !given.flag("case_sensitive", false));
    }

    private static Object sort(List<?> elements, Parameters given) {
        List<Key> keys = new ArrayList<>();
        Object attribute = given.get("attribute", null);
        for (Object path : attribute instanceof String paths ? Strings.split(paths, ",", -1) : Tuple.of(attribute)) {
            keys.add(key(path, given));
        }
        Key allKeys = element -> {
            List<@Nullable Object> values = new ArrayList<>(keys.size());
            for (Key key : keys) {
                values.add(key.of(element));
            }
            return values;
        };
        return Ordering.sorted(elements, allKeys, given.flag("reverse", false));
    }

    private static Object sortDict(Map<?, ?> dict, Parameters given) {
        long position = List.of("key", "value").indexOf(given.string("by", "key"));
        if (position < 0) {
            throw Errors.value("dictsort sorts by 'key' or by 'value'");
        }
        return Ordering.sorted(DictView.pairs(dict), key(position, given), given.flag("reverse", false));
    }

    private static Object group(List<?> elements, Parameters given) {
        Key label = new AttributePath(given.get("attribute"), given.get("default", null), false);
        Key key = new AttributePath(
                given.get("attribute"), given.get("default", null), !given.flag("case_sensitive", false));
        List<Tuple> groups = new ArrayList<>();
        List<@Nullable Object> members = new ArrayList<>();
        for (Object element : Ordering.sorted(elements, key, false)) {
            if (members.isEmpty() || !Values.equal(key.of(members.get(0)), key.of(element))) {
                members = new ArrayList<>();
                groups.add(Tuple.of(label.of(element), members).named("grouper", "list"));
            }
            members.add(element);
        }
        return groups;
    }

    private static LazyIterator unique(@Nullable Object value, Key key) {
        Set<@Nullable Object> seen = new HashSet<>();
        return LazyIterator.filter(Values.iterate(value).iterator(), element -> Dicts.add(seen, key.of(element)));
    }

    private static @Nullable Object extreme(String name, List<?> elements, Key key) {
        if (elements.isEmpty()) {
            return SequenceFilters.empty(name);
        }
        Comparison better = name.equals("min") ? Comparison.LESS : Comparison.GREATER;
        Object best = elements.get(0);
        for (Object element : elements.subList(1, elements.size())) {
            if (better.holds(key.of(element), key.of(best))) {
                best = element;
            }
        }
        return best;
    }
}
