package dev.varve.warehouse;

import dev.varve.warehouse.SqlType.Array;
import dev.varve.warehouse.SqlType.Date;
import dev.varve.warehouse.SqlType.Decimal;
import dev.varve.warehouse.SqlType.Field;
import dev.varve.warehouse.SqlType.Floating;
import dev.varve.warehouse.SqlType.Integral;
import dev.varve.warehouse.SqlType.Mapping;
import dev.varve.warehouse.SqlType.Named;
import dev.varve.warehouse.SqlType.Struct;
import dev.varve.warehouse.SqlType.Text;
import dev.varve.warehouse.SqlType.Time;
import dev.varve.warehouse.SqlType.Timestamp;
import dev.varve.warehouse.SqlType.UnboundedDecimal;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of lossless widening. A change of kind, such as a number to text, never counts as one. */
final class Widening {
    /** The widest decimal that every warehouse has. */
    private static final int PORTABLE_PRECISION = 38;

    private static final int MICROSECONDS = 6;

    private Widening() {}

    static boolean holds(SqlType wide, SqlType narrow) {
        return wide.equals(narrow)
                || holdsNumber(wide, narrow)
                || holdsText(wide, narrow)
                || holdsTime(wide, narrow)
                || holdsNested(wide, narrow);
    }

    private static boolean holdsNumber(SqlType wide, SqlType narrow) {
        if (wide instanceof Integral to && narrow instanceof Integral from) {
            return (to.signed() || !from.signed()) && magnitudeBits(to) >= magnitudeBits(from);
        }
        if (wide instanceof Integral to && narrow instanceof Decimal from) {
            return to.signed() && from.scale() <= 0 && wholeDigits(from) < wholeDigits(asDecimal(to));
        }
        if (wide instanceof Floating to && narrow instanceof Integral from) {
            return magnitudeBits(from) <= (to.bits() == 32 ? 24 : 53);
        }
        if (wide instanceof Floating to && narrow instanceof Floating from) {
            return to.bits() >= from.bits();
        }
        Decimal from = exact(narrow);
        if (from != null && wide instanceof Decimal to) {
            return to.scale() >= from.scale() && wholeDigits(to) >= wholeDigits(from);
        }
        return from != null && wide instanceof UnboundedDecimal;
    }

    private static boolean holdsText(SqlType wide, SqlType narrow) {
        if (wide instanceof Text to && narrow instanceof Text from) {
            boolean keepsSpaces = !to.padded() || from.padded();
            return keepsSpaces && (to.length() == null || (from.length() != null && to.length() >= from.length()));
        }
        if (narrow instanceof Named from
                && from.name().equals("enum")
                && !from.arguments().isEmpty()) {
            return wide.equals(new Text(null, false))
                    || (wide instanceof Named to
                            && to.name().equals("enum")
                            && to.arguments().containsAll(from.arguments()));
        }
        return false;
    }

    private static boolean holdsTime(SqlType wide, SqlType narrow) {
        if (wide instanceof Time to && narrow instanceof Time from) {
            return to.zoned() == from.zoned() && to.precision() >= from.precision();
        }
        // Nanoseconds are paid for with range: such a timestamp spans only the years 1677 to 2262.
        if (!(wide instanceof Timestamp to) || to.precision() > MICROSECONDS) {
            return false;
        }
        if (narrow instanceof Timestamp from) {
            return to.zoned() == from.zoned() && to.precision() >= from.precision();
        }
        return narrow instanceof Date && !to.zoned();
    }

    private static boolean holdsNested(SqlType wide, SqlType narrow) {
        if (wide instanceof Array to && narrow instanceof Array from) {
            return (to.length() == null || to.length().equals(from.length())) && holds(to.element(), from.element());
        }
        if (wide instanceof Mapping to && narrow instanceof Mapping from) {
            return holds(to.key(), from.key()) && holds(to.value(), from.value());
        }
        if (wide instanceof Struct to && narrow instanceof Struct from) {
            return from.fields().stream()
                    .allMatch(field -> to.fields().stream()
                            .anyMatch(other -> other.name().equals(field.name()) && holds(other.type(), field.type())));
        }
        return false;
    }

    static Optional<SqlType> common(SqlType first, SqlType second) {
        if (holds(first, second)) {
            return Optional.of(first);
        }
        if (holds(second, first)) {
            return Optional.of(second);
        }
        if (first instanceof Array a && second instanceof Array b) {
            return common(a.element(), b.element()).map(element -> new Array(element, null));
        }
        if (first instanceof Mapping a && second instanceof Mapping b) {
            return common(a.key(), b.key())
                    .flatMap(key -> common(a.value(), b.value()).map(value -> new Mapping(key, value)));
        }
        if (first instanceof Struct a && second instanceof Struct b) {
            return commonStruct(a, b);
        }
        Decimal a = exact(first);
        Decimal b = exact(second);
        if (a != null && b != null) {
            int scale = Math.max(a.scale(), b.scale());
            int precision = Math.max(wholeDigits(a), wholeDigits(b)) + scale;
            return precision <= PORTABLE_PRECISION ? Optional.of(new Decimal(precision, scale)) : Optional.empty();
        }
        return Stream.<SqlType>of(new Floating(64), new Text(null, false))
                .filter(candidate -> holds(candidate, first) && holds(candidate, second))
                .findFirst();
    }

    private static Optional<SqlType> commonStruct(Struct first, Struct second) {
        Map<String, Field> fields = new LinkedHashMap<>();
        first.fields().forEach(field -> fields.put(field.name(), field));
        for (Field field : second.fields()) {
            Optional<SqlType> type =
                    common(fields.getOrDefault(field.name(), field).type(), field.type());
            if (type.isEmpty()) {
                return type;
            }
            fields.put(field.name(), new Field(field.name(), type.get()));
        }
        return Optional.of(new Struct(List.copyOf(fields.values())));
    }

    /** The smallest decimal that holds a bounded exact number, or null for any other type. */
    private static @Nullable Decimal exact(SqlType type) {
        if (type instanceof Integral integral) {
            return asDecimal(integral);
        }
        return type instanceof Decimal decimal ? decimal : null;
    }

    private static Decimal asDecimal(Integral type) {
        return new Decimal(
                BigInteger.ONE.shiftLeft(magnitudeBits(type)).toString().length(), 0);
    }

    private static int magnitudeBits(Integral type) {
        return type.signed() ? type.bits() - 1 : type.bits();
    }

    private static int wholeDigits(Decimal type) {
        return type.precision() - type.scale();
    }
}
