package dev.varve.postgres;

import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Expressions;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.SqlType;
import dev.varve.warehouse.StandardDialect;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** PostgreSQL's spelling. */
final class PostgresDialect extends StandardDialect {
    PostgresDialect() {
        super("PostgreSQL", '"');
    }

    @Override
    public boolean supports(Ability ability) {
        return switch (ability) {
            case TRANSACTIONS,
                    CONSTRAINTS,
                    MANUAL_STATISTICS,
                    LOOKUP_INDEXES,
                    TEMPORARY_TABLES,
                    MERGE,
                    RENAME_INDEXED_TABLES,
                    MATERIALIZED_VIEWS,
                    GRANTS,
                    BOUND_VIEWS,
                    TEXT_LENGTHS -> true;
            case CONSISTENT_READS,
                    SERIAL_UNTIL_COMMIT,
                    ORDERED_ROW_IDS,
                    LOCAL_FILES,
                    CREATE_OR_REPLACE,
                    CROSS_DATABASE,
                    UNNAMED_SUBQUERIES,
                    PARTITION_OVERWRITE -> false;
        };
    }

    @Override
    public int maxIdentifierBytes() {
        return 63;
    }

    @Override
    public Expressions expressions() {
        return new PostgresExpressions();
    }

    @Override
    public String identifierKey(String identifier, boolean quoted) {
        return cut(super.identifierKey(identifier, quoted), maxIdentifierBytes());
    }

    /** The escaped form means the same whatever {@code standard_conforming_strings} is. */
    @Override
    protected String textLiteral(String text) {
        return text.indexOf('\\') < 0 ? super.textLiteral(text) : "E" + super.textLiteral(text.replace("\\", "\\\\"));
    }

    @Override
    protected String binaryLiteral(String hex) {
        return "decode('" + hex + "', 'hex')";
    }

    @Override
    protected SqlType scalarType(String name, List<Integer> sizes) {
        return switch (name) {
            case "smallserial", "serial2" -> new SqlType.Integral(16, true);
            case "serial", "serial4" -> new SqlType.Integral(32, true);
            case "bigserial", "serial8" -> new SqlType.Integral(64, true);
            case "bpchar" -> new SqlType.Text(sizes.isEmpty() ? null : sizes.get(0), true);
            case "varbit" -> super.scalarType("bit varying", sizes);
            case "bit" -> super.scalarType(name, sizes.isEmpty() ? List.of(1) : sizes);
            default -> super.scalarType(name, sizes);
        };
    }

    /** As in dbt, sizes play no part, and nor does the width of a float or of an integer below bigint. */
    @Override
    public SqlType family(SqlType type) {
        if (type instanceof SqlType.Array array) {
            return new SqlType.Array(family(array.element()), null);
        }
        if (type instanceof SqlType.Integral integral) {
            return new SqlType.Integral(Math.max(32, integral.bits()), true);
        }
        if (type instanceof SqlType.Timestamp timestamp) {
            return new SqlType.Timestamp(6, timestamp.zoned());
        }
        if (type instanceof SqlType.Time time) {
            return new SqlType.Time(6, time.zoned());
        }
        if (type instanceof SqlType.Named named) {
            return named.name().equals("name")
                    ? new SqlType.Text(null, false)
                    : new SqlType.Named(named.name(), List.of());
        }
        if (type instanceof SqlType.Decimal) {
            return new SqlType.UnboundedDecimal();
        }
        if (type instanceof SqlType.Floating) {
            return new SqlType.Floating(64);
        }
        return type instanceof SqlType.Text ? new SqlType.Text(null, false) : type;
    }

    /** An array type has neither a length nor a number of dimensions here, whatever its declaration says. */
    @Override
    protected SqlType arrayOf(SqlType element, @Nullable Integer length) {
        return element instanceof SqlType.Array ? element : new SqlType.Array(element, null);
    }

    @Override
    public String typeName(SqlType type) {
        return type.equals(new SqlType.Text(null, true)) ? "bpchar" : super.typeName(type);
    }

    @Override
    public Optional<String> lockTableStatement(RelationName table) {
        return Optional.of("lock table " + render(table) + " in share row exclusive mode");
    }

    /** {@code is not distinct from} can be neither hashed nor merged, while arrays can, and their nulls are equal. */
    @Override
    public String nullSafeJoin(String left, String right) {
        return "array[" + left + "] = array[" + right + "]";
    }
}
