package dev.varve.contract.release;

import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.SqlType;
import dev.varve.warehouse.StandardDialect;

/** What a new declared type means for a column's readers. */
public enum TypeChange {
    /** Another spelling of the same type. */
    NONE,
    /** The same kind of value with room for more, such as a longer {@code varchar}. */
    WIDER,
    /** Some value that was promised no longer fits. */
    NARROWER,
    /** Readers get another kind of value, even where it holds the old ones, as {@code bigint} does {@code integer}. */
    OTHER;

    /** A warehouse that ignores a declared length does not release the model from it. */
    private static final Dialect AS_DECLARED = new StandardDialect("SQL", '"');

    /**
     * Compares two declared types.
     *
     * @throws VarveException if {@code after} is not a type
     */
    public static TypeChange between(String before, String after, Dialect dialect) {
        SqlType now = dialect.parseType(after);
        SqlType then;
        try {
            then = dialect.parseType(before);
        } catch (VarveException unreadable) {
            // The earlier release cannot be mended, and must not stand in the way of its correction being compared.
            return OTHER;
        }
        if (then instanceof SqlType.Text && then.equals(now)) {
            if (AS_DECLARED.parseType(before) instanceof SqlType.Text from
                    && AS_DECLARED.parseType(after) instanceof SqlType.Text to) {
                return between(new SqlType.Text(from.length(), false), new SqlType.Text(to.length(), false));
            }
        }
        return between(then, now);
    }

    private static TypeChange between(SqlType before, SqlType after) {
        if (before.equals(after)) {
            return NONE;
        }
        if (after.holds(before)) {
            return isSameKind(before, after) ? WIDER : OTHER;
        }
        return before.holds(after) || isSameKind(before, after) ? NARROWER : OTHER;
    }

    /** Whether two types differ in their sizes alone. */
    private static boolean isSameKind(SqlType before, SqlType after) {
        if (before instanceof SqlType.Array from && after instanceof SqlType.Array to) {
            return isSameKind(from.element(), to.element());
        }
        if (before instanceof SqlType.Mapping from && after instanceof SqlType.Mapping to) {
            return isSameKind(from.key(), to.key()) && isSameKind(from.value(), to.value());
        }
        if (before instanceof SqlType.Struct from && after instanceof SqlType.Struct to) {
            return from.fields().stream()
                    .allMatch(field -> to.fields().stream()
                            .anyMatch(other ->
                                    other.name().equals(field.name()) && isSameKind(field.type(), other.type())));
        }
        return before.equals(after)
                || (isDecimal(before) && isDecimal(after))
                || (before instanceof SqlType.Text from
                        && after instanceof SqlType.Text to
                        && from.padded() == to.padded())
                || (before instanceof SqlType.Time from
                        && after instanceof SqlType.Time to
                        && from.zoned() == to.zoned())
                || (before instanceof SqlType.Timestamp from
                        && after instanceof SqlType.Timestamp to
                        && from.zoned() == to.zoned());
    }

    private static boolean isDecimal(SqlType type) {
        return type instanceof SqlType.Decimal || type instanceof SqlType.UnboundedDecimal;
    }
}
