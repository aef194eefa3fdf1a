package dev.varve.jinja.builtin;

import dev.varve.jinja.Parameters;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.python.Errors;
import dev.varve.jinja.python.Numbers;
import dev.varve.jinja.python.Operator;
import dev.varve.jinja.python.Operators;
import dev.varve.jinja.python.PercentFormat;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** The filters that make or print numbers. */
final class NumberFilters {
    private NumberFilters() {}

    static @Nullable Object toInteger(@Nullable Object value, Parameters given) {
        Number integer =
                value instanceof String text ? Numbers.parseInteger(text, (int) given.integer("base", 10)) : null;
        Number number = integer != null ? integer : number(value);
        if (number == null || (number instanceof Double real && !Double.isFinite(real))) {
            return given.get("default", 0L);
        }
        return Numbers.toInteger(number, RoundingMode.DOWN);
    }

    static @Nullable Object toFloat(@Nullable Object value, @Nullable Object fallback) {
        Number number = number(value);
        return number == null ? fallback : (Object) number.doubleValue();
    }

    private static @Nullable Number number(@Nullable Object value) {
        if (value instanceof Undefined undefined) {
            throw undefined.error();
        }
        return value instanceof String text ? Numbers.parseFloat(text) : Numbers.of(value);
    }

    static Object round(@Nullable Object value, Parameters given) {
        Number number = Numbers.require(value, "The round filter");
        long places = given.integer("precision", 0);
        String method = given.string("method", "common");
        if (method.equals("common")) {
            return given.get("precision", 0L) == null
                    ? Numbers.toInteger(number, RoundingMode.HALF_EVEN)
                    : Numbers.round(number, places);
        }
        if (!method.equals("ceil") && !method.equals("floor")) {
            throw Errors.value("The method of the round filter must be common, ceil or floor");
        }
        Object scale = Operators.apply(Operator.POWER, 10L, places);
        Number scaled = (Number) Operators.apply(Operator.MULTIPLY, number, scale);
        return Operators.apply(
                Operator.DIVIDE,
                Numbers.toInteger(scaled, method.equals("ceil") ? RoundingMode.CEILING : RoundingMode.FLOOR),
                scale);
    }

    static String fileSize(@Nullable Object value, boolean binary) {
        double bytes = Numbers.require(value instanceof String ? toFloat(value, value) : value, "filesizeformat")
                .doubleValue();
        int base = binary ? 1024 : 1000;
        if (bytes < base) {
            return bytes == 1 ? "1 Byte" : (long) bytes + " Bytes";
        }
        String prefixes = binary ? "KMGTPEZY" : "kMGTPEZY";
        int power = 1;
        while (power < prefixes.length() && bytes >= Math.pow(base, power + 1)) {
            power++;
        }
        return PercentFormat.format("%.1f ", bytes / Math.pow(base, power))
                + prefixes.charAt(power - 1)
                + (binary ? "iB" : "B");
    }
}
