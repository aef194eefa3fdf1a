package dev.varve.warehouse;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a column type means. Synonyms parse to equal values, and sizes that a warehouse implies are filled in, so
 * {@code equals} says whether two spellings are the same type. {@link Dialect#parseType} makes them.
 */
public sealed interface SqlType {
    /** Whether every value of {@code other} can be stored in this type and still be the same value. */
    default boolean holds(SqlType other) {
        return Widening.holds(this, other);
    }

    /** A type that holds every value of both: this one, else the other, else a wider one if there is any. */
    default Optional<SqlType> widenedFor(SqlType other) {
        return Widening.common(this, other);
    }

    record Bool() implements SqlType {}

    record Integral(int bits, boolean signed) implements SqlType {}

    record Floating(int bits) implements SqlType {}

    record Decimal(int precision, int scale) implements SqlType {}

    /** An exact number with any count of digits on either side of the point. */
    record UnboundedDecimal() implements SqlType {}

    /** {@code length} is null for text of any length. {@code padded} text ignores trailing spaces. */
    record Text(@Nullable Integer length, boolean padded) implements SqlType {}

    record Binary() implements SqlType {}

    record Date() implements SqlType {}

    /** {@code precision} counts the digits of a second. */
    record Time(int precision, boolean zoned) implements SqlType {}

    record Timestamp(int precision, boolean zoned) implements SqlType {}

    /** {@code length} is null for a list of any length. */
    record Array(SqlType element, @Nullable Integer length) implements SqlType {}

    record Struct(List<Field> fields) implements SqlType {}

    record Field(String name, SqlType type) {}

    record Mapping(SqlType key, SqlType value) implements SqlType {}

    /** Any other type, such as {@code uuid}, {@code interval} or an enum, with the arguments in its parentheses. */
    record Named(String name, List<String> arguments) implements SqlType {}
}
