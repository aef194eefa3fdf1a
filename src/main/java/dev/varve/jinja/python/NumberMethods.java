package dev.varve.jinja.python;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Set;

/** The methods of Python's int, float and Decimal. */
final class NumberMethods {
    private NumberMethods() {}

    static Set<String> names(Number number) {
        if (number instanceof BigDecimal) {
            return Set.of(
                    "as_integer_ratio",
                    "as_tuple",
                    "copy_abs",
                    "is_finite",
                    "is_nan",
                    "is_signed",
                    "is_zero",
                    "normalize",
                    "quantize",
                    "to_integral",
                    "to_integral_value");
        }
        return Numbers.isFloat(number)
                ? Set.of("as_integer_ratio", "is_integer")
                : Set.of("as_integer_ratio", "bit_count", "bit_length");
    }

    static Object call(Number number, String method, Arguments arguments) {
        if (method.equals("quantize")) {
            Parameters given = arguments.bind(method, "exp", "rounding");
            return Numbers.exact(number)
                    .setScale(
                            Numbers.exact(Numbers.require(given.get("exp"), method))
                                    .scale(),
                            rounding(given));
        }
        if (method.startsWith("to_integral")) {
            return Numbers.exact(number).setScale(0, rounding(arguments.bind(method, "rounding")));
        }
        arguments.bind(method);
        return switch (method) {
            case "is_integer" -> Numbers.isFinite(number) && Math.rint(number.doubleValue()) == number.doubleValue();
            case "bit_length" -> (long) Numbers.big(number).abs().bitLength();
            case "bit_count" -> (long) Numbers.big(number).abs().bitCount();
            case "as_tuple" -> parts(Numbers.exact(number));
            case "copy_abs" -> Numbers.exact(number).abs();
            case "normalize" -> Numbers.exact(number).stripTrailingZeros();
            case "is_finite" -> true;
            case "is_nan" -> false;
            case "is_signed" -> Numbers.exact(number).signum() < 0;
            case "is_zero" -> Numbers.isZero(number);
            default -> ratio(Numbers.exact(number));
        };
    }

    private static Tuple parts(BigDecimal value) {
        Tuple digits = Tuple.copyOf(value.unscaledValue()
                .abs()
                .toString()
                .chars()
                .mapToObj(digit -> (long) digit - '0')
                .toList());
        return Tuple.of(value.signum() < 0 ? 1L : 0L, digits, (long) -value.scale())
                .named("sign", "digits", "exponent");
    }

    private static Tuple ratio(BigDecimal value) {
        int places = Math.max(0, value.scale());
        BigInteger numerator = value.movePointRight(places).toBigInteger();
        BigInteger denominator = BigInteger.TEN.pow(places);
        BigInteger common = numerator.gcd(denominator);
        return Tuple.of(Numbers.narrow(numerator.divide(common)), Numbers.narrow(denominator.divide(common)));
    }

    private static RoundingMode rounding(Parameters given) {
        String name = given.string("rounding", "ROUND_HALF_EVEN");
        for (RoundingMode mode : RoundingMode.values()) {
            if (mode != RoundingMode.UNNECESSARY && name.equals("ROUND_" + mode)) {
                return mode;
            }
        }
        throw Errors.value("Unknown rounding " + Values.repr(name));
    }
}
