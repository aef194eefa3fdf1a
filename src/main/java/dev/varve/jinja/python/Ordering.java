package dev.varve.jinja.python;

import dev.varve.jinja.HostObject;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Undefined;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Python's equality and order. */
public final class Ordering {
    private Ordering() {}

    public static boolean equal(@Nullable Object left, @Nullable Object right) {
        if (left instanceof String text && right instanceof String) {
            return text.equals(right);
        }
        if (left == null || right == null) {
            return left == null && right == null;
        }
        Number a = Numbers.of(left);
        Number b = Numbers.of(right);
        if (a != null && b != null) {
            return !Numbers.isNaN(a) && !Numbers.isNaN(b) && Numbers.compare(a, b) == 0;
        }
        if (left instanceof List<?> x && right instanceof List<?> y) {
            return (x instanceof Tuple) == (y instanceof Tuple)
                    && x.size() == y.size()
                    && commonPrefix(x, y) == x.size();
        }
        if (left instanceof Map<?, ?> x && right instanceof Map<?, ?> y) {
            return equalDicts(x, y);
        }
        Set<?> leftSet = SetMethods.setLike(left);
        Set<?> rightSet = SetMethods.setLike(right);
        if (leftSet != null && rightSet != null) {
            return leftSet.size() == rightSet.size() && SetMethods.isSubset(leftSet, rightSet);
        }
        return answersEqual(left, right) || answersEqual(right, left);
    }

    private static boolean answersEqual(Object asked, Object other) {
        HostObject object = PythonObject.of(asked);
        return object != null ? object.isEqualTo(other) : Objects.deepEquals(asked, other);
    }

    private static boolean equalDicts(Map<?, ?> left, Map<?, ?> right) {
        if (left.size() != right.size()) {
            return false;
        }
        for (Map.Entry<?, ?> entry : left.entrySet()) {
            Object other = Dicts.get(right, entry.getKey());
            if (Undefined.isMissing(other) || !equal(entry.getValue(), other)) {
                return false;
            }
        }
        return true;
    }

    private static int commonPrefix(List<?> left, List<?> right) {
        int length = 0;
        while (length < left.size() && length < right.size() && equal(left.get(length), right.get(length))) {
            length++;
        }
        return length;
    }

    /** {@code left < right}, or {@code left <= right}. */
    static boolean precedes(@Nullable Object left, @Nullable Object right, boolean orEqual) {
        if ((Numbers.isNaN(left) && Numbers.of(right) != null) || (Numbers.isNaN(right) && Numbers.of(left) != null)) {
            return false;
        }
        Set<?> leftSet = SetMethods.setLike(left);
        Set<?> rightSet = SetMethods.setLike(right);
        if (leftSet != null && rightSet != null) {
            return SetMethods.isSubset(leftSet, rightSet) && (orEqual || leftSet.size() < rightSet.size());
        }
        int order = compare(left, right);
        return order < 0 || (orEqual && order == 0);
    }

    /** A total order for sorting, in which NaN comes last. */
    public static int compare(@Nullable Object left, @Nullable Object right) {
        if (left instanceof String a && right instanceof String b) {
            return Strings.compare(a, b);
        }
        Number a = Numbers.of(left);
        Number b = Numbers.of(right);
        if (a != null && b != null) {
            return Numbers.compare(a, b);
        }
        if (left instanceof List<?> x && right instanceof List<?> y && (x instanceof Tuple) == (y instanceof Tuple)) {
            int same = commonPrefix(x, y);
            return same < x.size() && same < y.size() ? compare(x.get(same), y.get(same)) : x.size() - y.size();
        }
        Integer order = PythonObject.of(left) instanceof PythonObject object ? object.order(right) : null;
        if (order == null) {
            throw Errors.operands("<", left, right);
        }
        return order;
    }

    /** A stable sort, which asks for each element's key once. */
    public static List<@Nullable Object> sorted(List<?> elements, Key key, boolean descending) {
        List<Tuple> keyed = new ArrayList<>(elements.size());
        for (Object element : elements) {
            keyed.add(Tuple.of(key.of(element), element));
        }
        keyed.sort((a, b) -> descending ? compare(b.get(0), a.get(0)) : compare(a.get(0), b.get(0)));
        List<@Nullable Object> sorted = new ArrayList<>(keyed.size());
        for (Tuple pair : keyed) {
            sorted.add(pair.get(1));
        }
        return sorted;
    }

    /** The entries of a dict as pairs, in the order of their keys. */
    public static List<Map.Entry<?, ?>> sortedEntries(Map<?, ?> dict) {
        List<Map.Entry<?, ?>> entries = new ArrayList<>(dict.entrySet());
        entries.sort((a, b) -> compare(a.getKey(), b.getKey()));
        return entries;
    }
}
