package dev.varve.jinja.python;

import dev.varve.jinja.Limits;
import dev.varve.jinja.Tuple;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies Python's operators to values of any type. */
public final class Operators {
    private Operators() {}

    public static Object apply(Operator operator, @Nullable Object left, @Nullable Object right) {
        Number a = Numbers.of(left);
        Number b = Numbers.of(right);
        if (a != null && b != null) {
            return Arithmetic.apply(operator, a, b);
        }
        Object result = switch (operator) {
            case ADD -> add(left, right);
            case SUBTRACT -> SetMethods.subtract(left, right);
            case MULTIPLY -> b != null ? repeat(left, b) : a != null ? repeat(right, a) : null;
            case MODULO -> left instanceof String template ? PercentFormat.format(template, right) : null;
            case DIVIDE, FLOOR_DIVIDE, POWER -> null;
        };
        if (result == null && PythonObject.of(left) instanceof PythonObject object) {
            result = object.operate(operator, right, false);
        }
        if (result == null && PythonObject.of(right) instanceof PythonObject object) {
            result = object.operate(operator, left, true);
        }
        if (result == null) {
            throw Errors.operands(operator.symbol(), left, right);
        }
        return result;
    }

    /** Unary minus or plus. */
    public static Object sign(boolean negative, @Nullable Object operand) {
        if (operand instanceof Duration duration) {
            return negative ? duration.negated() : duration;
        }
        Number number = Numbers.require(operand, "A sign");
        return negative ? Arithmetic.negate(number) : number;
    }

    public static Object abs(@Nullable Object operand) {
        if (operand instanceof Duration duration) {
            return duration.abs();
        }
        Number number = Numbers.require(operand, "abs");
        return sign(Math.copySign(1.0, number.doubleValue()) < 0, number);
    }

    private static @Nullable Object add(@Nullable Object left, @Nullable Object right) {
        if (left instanceof String a && right instanceof String b) {
            return Strings.concatenate(a, b);
        }
        if (left instanceof List<?> a && right instanceof List<?> b && (a instanceof Tuple) == (b instanceof Tuple)) {
            Limits.checkElements((double) a.size() + b.size());
            List<@Nullable Object> joined = new ArrayList<>(a);
            joined.addAll(b);
            return Sequences.like(a, joined);
        }
        return null;
    }

    private static @Nullable Object repeat(@Nullable Object sequence, Number count) {
        if (!Numbers.isInteger(count)) {
            return null;
        }
        if (sequence instanceof String text) {
            return Strings.repeat(text, Numbers.index(count, "*"));
        }
        if (sequence instanceof List<?> list) {
            Limits.checkElements(list.size() * count.doubleValue());
            List<@Nullable Object> repeated = new ArrayList<>();
            for (long i = 0; !list.isEmpty() && i < count.longValue(); i++) {
                repeated.addAll(list);
            }
            return Sequences.like(list, repeated);
        }
        return null;
    }
}
