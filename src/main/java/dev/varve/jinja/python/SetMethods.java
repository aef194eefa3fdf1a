package dev.varve.jinja.python;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Values;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Python's set. Its order is fixed here: integers ascend, as small ones do in Python, and the rest keep their order. */
public final class SetMethods {
    static final Set<String> NAMES = Set.of(
            "add",
            "clear",
            "copy",
            "difference",
            "difference_update",
            "discard",
            "intersection",
            "intersection_update",
            "isdisjoint",
            "issubset",
            "issuperset",
            "pop",
            "remove",
            "symmetric_difference",
            "symmetric_difference_update",
            "union",
            "update");

    private SetMethods() {}

    /** Python's {@code set(iterable)}. */
    public static Set<@Nullable Object> create(@Nullable Object iterable) {
        List<@Nullable Object> elements = Values.list(iterable);
        if (elements.stream().allMatch(Numbers::isInteger)) {
            elements.sort(Ordering::compare);
        }
        Set<@Nullable Object> set = new LinkedHashSet<>();
        for (Object element : elements) {
            Dicts.add(set, element);
        }
        return set;
    }

    /** A set, or the view of a dict that acts as one; null for any other value. */
    static @Nullable Set<?> setLike(@Nullable Object value) {
        return value instanceof Set<?> set ? set : value instanceof DictView view ? view.asSet() : null;
    }

    static boolean isSubset(Set<?> part, Set<?> whole) {
        return keep(part, whole, false).isEmpty();
    }

    /** {@code left - right}, or null if they are not sets. The view of a dict takes any iterable as the other side. */
    static @Nullable Object subtract(@Nullable Object left, @Nullable Object right) {
        boolean view = (left instanceof DictView && setLike(left) != null)
                || (right instanceof DictView && setLike(right) != null);
        return view || (left instanceof Set && right instanceof Set) ? keep(create(left), create(right), false) : null;
    }

    static @Nullable Object call(Set<@Nullable Object> set, String method, Arguments arguments) {
        return switch (method) {
            case "copy", "union", "intersection", "difference", "symmetric_difference" ->
                combine(set, method, arguments.positional());
            case "isdisjoint" -> keep(set, create(arguments.only(method)), true).isEmpty();
            case "issubset" -> isSubset(set, create(arguments.only(method)));
            case "issuperset" -> isSubset(create(arguments.only(method)), set);
            case "pop" -> {
                if (set.isEmpty()) {
                    throw Errors.value("pop() was called on an empty set");
                }
                Object first = set.iterator().next();
                set.remove(first);
                yield first;
            }
            default -> {
                change(set, method, arguments);
                yield null;
            }
        };
    }

    private static void change(Set<@Nullable Object> set, String method, Arguments arguments) {
        switch (method) {
            case "add" -> Dicts.add(set, arguments.only(method));
            case "clear" -> set.clear();
            case "discard", "remove" -> {
                Object element = Dicts.hashable(arguments.only(method));
                if (!set.remove(Dicts.storedKey(set, element)) && method.equals("remove")) {
                    throw Errors.value(Values.repr(element) + " is not in the set");
                }
            }
            default -> {
                Set<@Nullable Object> result = combine(set, method.replace("_update", ""), arguments.positional());
                set.clear();
                set.addAll(result);
            }
        }
    }

    private static Set<@Nullable Object> combine(Set<?> set, String operation, List<?> others) {
        Set<@Nullable Object> result = new LinkedHashSet<>(set);
        for (Object iterable : others) {
            Set<@Nullable Object> other = create(iterable);
            Set<@Nullable Object> added = keep(other, result, false);
            switch (operation) {
                case "intersection" -> result = keep(result, other, true);
                case "difference" -> result = keep(result, other, false);
                case "symmetric_difference" -> {
                    result = keep(result, other, false);
                    result.addAll(added);
                }
                default -> result.addAll(added);
            }
        }
        return create(result);
    }

    /** The elements of a set that are, or are not, in another. */
    private static Set<@Nullable Object> keep(Set<?> set, Set<?> other, boolean shared) {
        Set<@Nullable Object> kept = new LinkedHashSet<>();
        for (Object element : set) {
            if (Dicts.contains(other, element) == shared) {
                kept.add(element);
            }
        }
        return kept;
    }
}
