package dev.varve.spark;

import dev.varve.warehouse.SqlType;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Rebuilds arrays, maps and structs, since Spark casts a struct's fields by position and cannot compare maps. */
final class NestedValues {
    private static final SparkDialect DIALECT = SparkDialect.INSTANCE;

    /** The parameter of each lambda. It hides that of an outer one, which the inner has no use for. */
    private static final String ITEM = "varve__item";

    private NestedValues() {}

    /** The value with the fields of each struct in the order that the other type has them. */
    static String rearranged(String value, SqlType from, SqlType to) {

        if (from.equals(to)) {
            return value;
        } else if (from instanceof SqlType.Array own && to instanceof SqlType.Array wanted) {
            return "transform(%s, %s -> %s)".formatted(value, ITEM, rearranged(ITEM, own.element(), wanted.element()));
        } else if (from instanceof SqlType.Mapping own && to instanceof SqlType.Mapping wanted) {
            return "transform_values(%1$s, (%2$s_key, %2$s) -> %3$s)"
                    .formatted(value, ITEM, rearranged(ITEM, own.value(), wanted.value()));
        } else if (from instanceof SqlType.Struct own && to instanceof SqlType.Struct wanted) {
            return struct(
                    value,
                    wanted,
                    field -> own.fields().stream()
                            .filter(other -> other.name().equals(field.name()))
                            .map(other -> rearranged(member(value, other), other.type(), field.type()))
                            .findFirst()
                            .orElse("null"));
        }
        return value;
    }

    /** A map becomes its entries in order, and a variant its text. */
    static String equatable(String value, SqlType type) {

        if (hasEquality(type)) {
            return value;
        } else if (type instanceof SqlType.Array array) {
            return "transform(%s, %s -> %s)".formatted(value, ITEM, equatable(ITEM, array.element()));
        } else if (type instanceof SqlType.Mapping map) {
            return "sort_array(map_entries(transform_values(%1$s, (%2$s_key, %2$s) -> %3$s)))"
                    .formatted(value, ITEM, equatable(ITEM, map.value()));
        } else if (type instanceof SqlType.Struct struct) {
            return struct(value, struct, field -> equatable(member(value, field), field.type()));
        }
        return "cast(" + value + " as string)";
    }

    private static boolean hasEquality(SqlType type) {
        if (type instanceof SqlType.Array array) {
            return hasEquality(array.element());
        } else if (type instanceof SqlType.Struct struct) {
            return struct.fields().stream().allMatch(field -> hasEquality(field.type()));
        }
        return !(type instanceof SqlType.Mapping) && !type.equals(new SqlType.Named("variant", List.of()));
    }

    private static String struct(String value, SqlType.Struct shape, Function<SqlType.Field, String> content) {
        return shape.fields().stream()
                .map(field -> DIALECT.literal(field.name()) + ", " + content.apply(field))
                .collect(Collectors.joining(", ", "case when " + value + " is not null then named_struct(", ") end"));
    }

    private static String member(String struct, SqlType.Field field) {
        return "(" + struct + ")." + DIALECT.quote(field.name());
    }
}
