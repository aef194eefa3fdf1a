package dev.varve.jinja.python;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Python's indexes and slices. */
public final class Slices {
    private Slices() {}

    public static Object slice(
            @Nullable Object target, @Nullable Object start, @Nullable Object stop, @Nullable Object step) {
        boolean sliceable = target instanceof String
                || target instanceof List
                || (target instanceof HostObject object
                        && object.length() >= 0
                        && object.elements() != null
                        && !(object instanceof DictView)
                        && !(object instanceof Map));
        if (target == null || !sliceable) {
            throw Errors.needs("A slice", "a list or a string", target);
        }
        Range indexes = indexes(Sequences.length(target), start, stop, step);
        if (target instanceof Range range) {
            return range.select(indexes);
        }
        if (target instanceof String text && indexes.step() == 1) {
            return Strings.substring(text, (int) indexes.start(), (int) Math.max(indexes.start(), indexes.stop()));
        }
        List<?> elements = target instanceof List<?> list ? list : Values.list(target);
        List<@Nullable Object> chosen = new ArrayList<>(indexes.length());
        for (long index : indexes.elements()) {
            chosen.add(elements.get((int) index));
        }
        if (target instanceof String) {
            return StringMethods.call("", "join", Arguments.of(chosen));
        }
        return target instanceof List ? Sequences.like(target, chosen) : Tuple.copyOf(chosen);
    }

    private static Range indexes(int length, @Nullable Object start, @Nullable Object stop, @Nullable Object step) {
        long stride = step == null ? 1 : Numbers.index(step, "A slice");
        if (stride == 0) {
            throw Errors.value("The step of a slice cannot be zero");
        }
        long low = stride > 0 ? 0 : -1;
        long high = stride > 0 ? length : length - 1L;
        return new Range(
                start == null ? (stride > 0 ? low : high) : bound(start, length, low, high),
                stop == null ? (stride > 0 ? high : low) : bound(stop, length, low, high),
                stride);
    }

    private static long bound(Object given, int length, long low, long high) {
        long index = Numbers.index(given, "A slice");
        return Math.max(low, Math.min(high, index < 0 ? index + length : index));
    }

    /** A bound of a slice, which counts from the end if negative, brought within the sequence. */
    public static int clamp(long index, int length) {
        return (int) bound(index, length, 0, length);
    }

    /** The position that an index means, or -1 if it is out of range or not an integer. */
    static int position(@Nullable Object key, int length) {
        if (!Numbers.isInteger(Numbers.of(key))) {
            return -1;
        }
        long index = Numbers.index(key, "An index");
        return index < -length || index >= length ? -1 : (int) (index < 0 ? index + length : index);
    }
}
