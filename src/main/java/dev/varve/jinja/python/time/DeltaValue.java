package dev.varve.jinja.python.time;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.jinja.python.Errors;
import dev.varve.jinja.python.Numbers;
import dev.varve.jinja.python.Operator;
import dev.varve.jinja.python.Operators;
import dev.varve.jinja.python.PythonObject;
import dev.varve.jinja.python.Strings;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Python's timedelta, which counts microseconds. */
record DeltaValue(Duration duration) implements PythonObject {
    static final long SECONDS_A_DAY = 86_400;
    static final long MAX_DAYS = 999_999_999;

    static Duration ofMicroseconds(BigDecimal microseconds) {
        BigInteger[] parts = microseconds
                .setScale(0, RoundingMode.HALF_EVEN)
                .toBigInteger()
                .divideAndRemainder(BigInteger.valueOf(1_000_000));
        if (parts[0].abs().compareTo(BigInteger.valueOf((MAX_DAYS + 1) * SECONDS_A_DAY)) >= 0) {
            throw Errors.value("A timedelta cannot be longer than " + MAX_DAYS + " days");
        }
        return Duration.ofSeconds(parts[0].longValue(), parts[1].longValue() * 1000);
    }

    /** Python keeps the sign in the days alone. */
    long days() {
        return Math.floorDiv(duration.toSeconds(), SECONDS_A_DAY);
    }

    private long seconds() {
        return Math.floorMod(duration.toSeconds(), SECONDS_A_DAY);
    }

    private long microseconds() {
        return duration.toNanosPart() / 1000;
    }

    private BigDecimal inMicroseconds() {
        return BigDecimal.valueOf(duration.toSeconds()).movePointRight(6).add(BigDecimal.valueOf(microseconds()));
    }

    double totalSeconds() {
        return inMicroseconds().movePointLeft(6).doubleValue();
    }

    @Override
    public String typeName() {
        return "timedelta";
    }

    @Override
    public Object attribute(String name) {
        return switch (name) {
            case "days" -> days();
            case "seconds" -> seconds();
            case "microseconds" -> microseconds();
            default -> Undefined.MISSING;
        };
    }

    @Override
    public Set<String> methods() {
        return Set.of("total_seconds");
    }

    @Override
    public Object invoke(String method, Arguments arguments) {
        return totalSeconds();
    }

    @Override
    public @Nullable Object operate(Operator operator, @Nullable Object other, boolean reflected) {
        if (other instanceof Duration that && operator != Operator.MULTIPLY && operator != Operator.POWER) {
            Object result = Operators.apply(
                    operator,
                    inMicroseconds().toBigInteger(),
                    new DeltaValue(that).inMicroseconds().toBigInteger());
            boolean ratio = operator == Operator.DIVIDE || operator == Operator.FLOOR_DIVIDE;
            return ratio ? result : ofMicroseconds(Numbers.exact((Number) result));
        }
        Number number = other instanceof BigDecimal ? null : Numbers.of(other);
        if (number != null && operator == Operator.MULTIPLY) {
            return ofMicroseconds(inMicroseconds().multiply(Numbers.exact(number)));
        }
        if (number == null
                || reflected
                || !(operator == Operator.DIVIDE || (operator == Operator.FLOOR_DIVIDE && Numbers.isInteger(number)))) {
            return null;
        }
        if (Numbers.isZero(number)) {
            throw Errors.divisionByZero();
        }
        return ofMicroseconds(inMicroseconds()
                .divide(
                        Numbers.exact(number),
                        0,
                        operator == Operator.DIVIDE ? RoundingMode.HALF_EVEN : RoundingMode.FLOOR));
    }

    @Override
    public @Nullable Integer order(@Nullable Object other) {
        return other instanceof Duration that ? duration.compareTo(that) : null;
    }

    @Override
    public boolean isEqualTo(@Nullable Object other) {
        return duration.equals(other);
    }

    @Override
    public boolean isTrue() {
        return !duration.isZero();
    }

    @Override
    public String text() {
        return (days() == 0 ? "" : days() + (Math.abs(days()) == 1 ? " day, " : " days, "))
                + seconds() / 3600 + ":" + Strings.zeroPad(seconds() / 60 % 60, 2) + ":"
                + Strings.zeroPad(seconds() % 60, 2)
                + (microseconds() == 0 ? "" : "." + Strings.zeroPad(microseconds(), 6));
    }

    @Override
    public String repr() {
        StringJoiner fields = new StringJoiner(", ").setEmptyValue("0");
        for (String name : List.of("days", "seconds", "microseconds")) {
            if (Values.isTrue(attribute(name))) {
                fields.add(name + "=" + attribute(name));
            }
        }
        return "datetime.timedelta(" + fields + ")";
    }
}
