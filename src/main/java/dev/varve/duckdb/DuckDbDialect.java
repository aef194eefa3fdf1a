package dev.varve.duckdb;

import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Expressions;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.SqlType;
import dev.varve.warehouse.StandardDialect;
import java.util.List;

/** DuckDB's spelling. It ignores the case of identifiers, even of quoted ones, and the length of text types. */
final class DuckDbDialect extends StandardDialect {
    DuckDbDialect() {
        super("DuckDB", '"');
    }

    @Override
    public boolean supports(Ability ability) {
        return switch (ability) {
            case TRANSACTIONS,
                    CONSTRAINTS,
                    CONSISTENT_READS,
                    TEMPORARY_TABLES,
                    SERIAL_UNTIL_COMMIT,
                    ORDERED_ROW_IDS,
                    MERGE,
                    CREATE_OR_REPLACE,
                    LOCAL_FILES,
                    CROSS_DATABASE,
                    UNNAMED_SUBQUERIES -> true;
            case MANUAL_STATISTICS,
                    LOOKUP_INDEXES,
                    MATERIALIZED_VIEWS,
                    GRANTS,
                    RENAME_INDEXED_TABLES,
                    BOUND_VIEWS,
                    TEXT_LENGTHS,
                    PARTITION_OVERWRITE -> false;
        };
    }

    @Override
    public Expressions expressions() {
        return new DuckDbExpressions();
    }

    @Override
    public String identifierKey(String identifier, boolean quoted) {
        return super.identifierKey(identifier, false);
    }

    @Override
    protected String binaryLiteral(String hex) {
        return "from_hex('" + hex + "')";
    }

    @Override
    protected SqlType scalarType(String name, List<Integer> sizes) {
        return switch (name) {
            case "logical" -> new SqlType.Bool();
            case "int1" -> new SqlType.Integral(8, true);
            case "short", "int16" -> new SqlType.Integral(16, true);
            case "signed", "int32", "integral" -> new SqlType.Integral(32, true);
            case "long", "oid" -> new SqlType.Integral(64, true);
            case "hugeint", "int128" -> new SqlType.Integral(128, true);
            case "utinyint", "uint8" -> new SqlType.Integral(8, false);
            case "usmallint", "uint16" -> new SqlType.Integral(16, false);
            case "uinteger", "uint32" -> new SqlType.Integral(32, false);
            case "ubigint", "uint64" -> new SqlType.Integral(64, false);
            case "uhugeint", "uint128" -> new SqlType.Integral(128, false);
            case "float" -> super.scalarType(sizes.isEmpty() ? "real" : name, sizes);
            case "numeric", "decimal", "dec" -> super.scalarType(name, sizes.isEmpty() ? List.of(18, 3) : sizes);
            case "timestamp_s" -> new SqlType.Timestamp(0, false);
            case "timestamp_ms" -> new SqlType.Timestamp(3, false);
            case "timestamp_us" -> new SqlType.Timestamp(6, false);
            case "timestamp_ns" -> new SqlType.Timestamp(9, false);
            case "time_ns" -> new SqlType.Time(9, false);
            case "bpchar" -> new SqlType.Text(null, false);
            case "guid" -> super.scalarType("uuid", sizes);
            case "bitstring" -> super.scalarType("bit", sizes);
            case "varint" -> super.scalarType("bignum", sizes);
            default -> asStored(super.scalarType(name, sizes));
        };
    }

    private static SqlType asStored(SqlType type) {
        if (type instanceof SqlType.Timestamp timestamp) {
            // There are only whole seconds, milliseconds, microseconds and nanoseconds.
            return new SqlType.Timestamp(
                    timestamp.zoned() ? 6 : (timestamp.precision() + 2) / 3 * 3, timestamp.zoned());
        }
        return type instanceof SqlType.Text ? new SqlType.Text(null, false) : type;
    }

    @Override
    public String typeName(SqlType type) {
        return type.equals(new SqlType.Time(9, false)) ? "time_ns" : super.typeName(type);
    }

    /** Nothing is bound to a relation here, and DuckLake catalogs refuse {@code cascade}. */
    @Override
    public String dropStatement(Relation relation) {
        return "drop " + relation.kind().keyword() + " if exists " + render(relation.name());
    }
}
