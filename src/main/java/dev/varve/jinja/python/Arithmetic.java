package dev.varve.jinja.python;

import dev.varve.jinja.Limits;
import dev.varve.jinja.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** Python's arithmetic on ints, floats and Decimals. */
final class Arithmetic {
    /** The default context of Python's decimal module. */
    private static final MathContext DECIMAL = new MathContext(28, RoundingMode.HALF_EVEN);

    private Arithmetic() {}

    static Number apply(Operator operator, Number left, Number right) {
        boolean divides =
                operator == Operator.DIVIDE || operator == Operator.FLOOR_DIVIDE || operator == Operator.MODULO;
        boolean invertsZero = operator == Operator.POWER && Numbers.isZero(left) && right.doubleValue() < 0;
        if ((divides && Numbers.isZero(right)) || invertsZero) {
            throw Errors.divisionByZero();
        }
        boolean floats = Numbers.isFloat(left) || Numbers.isFloat(right);
        if (left instanceof BigDecimal || right instanceof BigDecimal) {
            if (floats) {
                throw Errors.operands(operator.symbol(), left, right);
            }
            return decimals(operator, Numbers.exact(left), Numbers.exact(right));
        }
        if (floats) {
            return floats(operator, left.doubleValue(), right.doubleValue());
        }
        if (left instanceof Long a && right instanceof Long b && a == a.intValue() && b == b.intValue()) {
            return smallIntegers(operator, a, b);
        }
        return integers(operator, Numbers.big(left), Numbers.big(right));
    }

    static Number negate(Number number) {
        if (number instanceof BigDecimal decimal) {
            return decimal.negate(DECIMAL);
        }
        return Numbers.isFloat(number)
                ? (Number) (-number.doubleValue())
                : Numbers.narrow(Numbers.big(number).negate());
    }

    /** For operands of 32 bits, whose results cannot overflow. */
    private static Number smallIntegers(Operator operator, long left, long right) {
        return switch (operator) {
            case ADD -> left + right;
            case SUBTRACT -> left - right;
            case MULTIPLY -> left * right;
            case DIVIDE -> (double) left / right;
            case FLOOR_DIVIDE -> Math.floorDiv(left, right);
            case MODULO -> Math.floorMod(left, right);
            case POWER -> power(BigInteger.valueOf(left), BigInteger.valueOf(right));
        };
    }

    private static Number integers(Operator operator, BigInteger left, BigInteger right) {
        return switch (operator) {
            case ADD -> Numbers.narrow(left.add(right));
            case SUBTRACT -> Numbers.narrow(left.subtract(right));
            case MULTIPLY -> {
                Limits.checkIntegerBits((double) left.bitLength() + right.bitLength());
                yield Numbers.narrow(left.multiply(right));
            }
            case DIVIDE ->
                new BigDecimal(left)
                        .divide(new BigDecimal(right), MathContext.DECIMAL128)
                        .doubleValue();
            case FLOOR_DIVIDE ->
                Numbers.narrow(left.subtract(modulo(left, right)).divide(right));
            case MODULO -> Numbers.narrow(modulo(left, right));
            case POWER -> power(left, right);
        };
    }

    private static BigInteger modulo(BigInteger left, BigInteger right) {
        BigInteger remainder = left.remainder(right);
        return remainder.signum() * right.signum() < 0 ? remainder.add(right) : remainder;
    }

    private static Number power(BigInteger base, BigInteger exponent) {
        if (exponent.signum() < 0) {
            return power(base.doubleValue(), exponent.doubleValue());
        }
        Limits.checkIntegerBits(Math.max(1, base.bitLength()) * exponent.doubleValue());
        return Numbers.narrow(base.pow(exponent.intValue()));
    }

    private static double floats(Operator operator, double left, double right) {
        return switch (operator) {
            case ADD -> left + right;
            case SUBTRACT -> left - right;
            case MULTIPLY -> left * right;
            case DIVIDE -> left / right;
            case FLOOR_DIVIDE -> Math.copySign(Math.rint((left - modulo(left, right)) / right), left / right);
            case MODULO -> modulo(left, right);
            case POWER -> power(left, right);
        };
    }

    private static double modulo(double left, double right) {
        double remainder = left % right;
        if (remainder == 0) {
            return Math.copySign(0.0, right);
        }
        return (remainder < 0) == (right < 0) ? remainder : remainder + right;
    }

    private static double power(double base, double exponent) {
        double result = Math.pow(base, exponent);
        if (!Double.isFinite(result) && Double.isFinite(base) && Double.isFinite(exponent)) {
            throw Errors.value(Values.str(base) + " ** " + Values.str(exponent) + " cannot be held in a float");
        }
        return result;
    }

    /** Unlike ints, Decimals divide towards zero. */
    private static BigDecimal decimals(Operator operator, BigDecimal left, BigDecimal right) {
        return switch (operator) {
            case ADD -> left.add(right, DECIMAL);
            case SUBTRACT -> left.subtract(right, DECIMAL);
            case MULTIPLY -> left.multiply(right, DECIMAL);
            case DIVIDE -> left.divide(right, DECIMAL);
            case FLOOR_DIVIDE -> left.divide(right, 0, RoundingMode.DOWN);
            case MODULO ->
                left.subtract(left.divide(right, 0, RoundingMode.DOWN).multiply(right), DECIMAL);
            case POWER -> power(left, right);
        };
    }

    private static BigDecimal power(BigDecimal base, BigDecimal exponent) {
        if (exponent.stripTrailingZeros().scale() > 0) {
            return BigDecimal.valueOf(power(base.doubleValue(), exponent.doubleValue()));
        }
        Limits.checkIntegerBits(base.precision() * Math.abs(exponent.doubleValue()));
        return base.pow(exponent.intValue(), DECIMAL);
    }
}
