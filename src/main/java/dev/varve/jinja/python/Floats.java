package dev.varve.jinja.python;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Writes the digits of floats and Decimals in Python's notations. */
public final class Floats {
    private Floats() {}

    /** The shortest text that reads back as the same float. */
    public static String repr(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
        }
        String sign = Math.copySign(1.0, value) < 0 ? "-" : "";
        BigDecimal digits = shortest(Math.abs(value));
        int exponent = exponent(digits);
        if (exponent < -4 || exponent >= 16) {
            return sign + scientific(digits, digits.precision() - 1, 2);
        }
        return sign
                + digits.setScale(Math.max(1, digits.scale()), RoundingMode.UNNECESSARY)
                        .toPlainString();
    }

    /** Double.toString gives a digit too many for some values before Java 19. */
    private static BigDecimal shortest(double value) {
        BigDecimal exact = new BigDecimal(value);
        for (int precision = value < Double.MIN_NORMAL ? 1 : 15; ; precision++) {
            BigDecimal candidate = exact.round(new MathContext(precision, RoundingMode.HALF_EVEN));
            if (Double.parseDouble(candidate.toString()) == value) {
                return candidate.stripTrailingZeros();
            }
        }
    }

    static String fixed(BigDecimal magnitude, int places) {
        return magnitude.setScale(places, RoundingMode.HALF_EVEN).toPlainString();
    }

    static String scientific(BigDecimal magnitude, int places, int exponentDigits) {
        BigDecimal rounded = magnitude.round(new MathContext(places + 1, RoundingMode.HALF_EVEN));
        int exponent = exponent(rounded);
        return fixed(rounded.movePointLeft(exponent), places)
                + (exponent < 0 ? "e-" : "e+")
                + Strings.zeroPad(Math.abs(exponent), exponentDigits);
    }

    /** The 'g' notation, which turns scientific from the exponent {@code limit}. */
    static String general(BigDecimal magnitude, int significant, int limit, boolean keepZeros) {
        BigDecimal rounded = magnitude.round(new MathContext(significant, RoundingMode.HALF_EVEN));
        int exponent = exponent(rounded);
        int digits = keepZeros ? significant : rounded.stripTrailingZeros().precision();
        return exponent < -4 || exponent >= limit
                ? scientific(rounded, digits - 1, 2)
                : fixed(rounded, Math.max(0, digits - 1 - exponent));
    }

    private static int exponent(BigDecimal value) {
        return value.signum() == 0 ? 0 : value.precision() - value.scale() - 1;
    }
}
