package dev.varve.jinja.python;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Limits;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Undefined;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Python's range. */
public record Range(long start, long stop, long step) implements HostObject {
    /** {@code range(stop)} or {@code range(start, stop[, step])}, no longer than the sandbox allows. */
    public static Range of(Arguments arguments) {
        Parameters given = arguments.bind("range", "start", "stop", "step");
        Range range = given.has("stop")
                ? new Range(given.integer("start"), given.integer("stop"), given.integer("step", 1))
                : new Range(0, given.integer("start"), 1);
        if (range.step == 0) {
            throw Errors.value("The step of a range cannot be zero");
        }
        if (range.length() > Limits.MAX_RANGE) {
            throw TemplateErrorCode.TEMPLATE_LIMIT.error(
                    "A range can have at most " + Limits.MAX_RANGE + " numbers", "Generate a long series in SQL.");
        }
        return range;
    }

    Range select(Range indexes) {
        return new Range(start + indexes.start * step, start + indexes.stop * step, step * indexes.step);
    }

    @Override
    public String typeName() {
        return "range";
    }

    @Override
    public Object attribute(String name) {
        return switch (name) {
            case "start" -> start;
            case "stop" -> stop;
            case "step" -> step;
            default -> Undefined.MISSING;
        };
    }

    @Override
    public Object item(@Nullable Object key) {
        int position = Slices.position(key, length());
        return position < 0 ? Undefined.MISSING : start + position * step;
    }

    @Override
    public List<Long> elements() {
        int size = length();
        return new AbstractList<>() {
            @Override
            public Long get(int index) {
                return start + Objects.checkIndex(index, size) * step;
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    @Override
    public int length() {
        if (step > 0 ? start >= stop : start <= stop) {
            return 0;
        }
        // Unsigned, because the distance between two longs need not fit in one.
        long steps = Long.divideUnsigned((step > 0 ? stop - start : start - stop) - 1, step > 0 ? step : -step);
        return steps < 0 || steps >= Integer.MAX_VALUE ? Integer.MAX_VALUE : (int) steps + 1;
    }

    @Override
    public boolean isEqualTo(@Nullable Object other) {
        return other instanceof Range range && elements().equals(range.elements());
    }

    @Override
    public Object plain() {
        return new ArrayList<>(elements());
    }

    @Override
    public String repr() {
        return "range(" + start + ", " + stop + (step == 1 ? "" : ", " + step) + ")";
    }
}
