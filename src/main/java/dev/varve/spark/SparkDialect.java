package dev.varve.spark;

import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Expressions;
import dev.varve.warehouse.Relation;
import dev.varve.warehouse.RelationKind;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.SchemaName;
import dev.varve.warehouse.SqlType;
import dev.varve.warehouse.StandardDialect;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Spark's spelling. A database is a catalog, and a schema's name may hold dots, as in {@code catalog.schema}. */
final class SparkDialect extends StandardDialect {
    static final SparkDialect INSTANCE = new SparkDialect();

    private SparkDialect() {
        super("Spark", '`');
    }

    @Override
    public boolean supports(Ability ability) {
        return switch (ability) {
            case MERGE, CREATE_OR_REPLACE, CROSS_DATABASE, UNNAMED_SUBQUERIES, TEXT_LENGTHS, PARTITION_OVERWRITE ->
                true;
            default -> false;
        };
    }

    @Override
    public Expressions expressions() {
        return new SparkExpressions();
    }

    @Override
    public boolean quotesByDefault() {
        return false;
    }

    /** Quotes make no difference to letter case. */
    @Override
    public String identifierKey(String identifier, boolean quoted) {
        return identifier.toLowerCase(Locale.ROOT);
    }

    /** For dbt-spark a database is another word for a schema, so one with the schema's name is no catalog. */
    @Override
    public String qualifier(SchemaName name) {
        List<String> parts = new ArrayList<>();
        String catalog = name.database();
        if (catalog != null && !catalog.isEmpty() && !catalog.equalsIgnoreCase(name.schema())) {
            parts.add(name.quoting().database() ? quote(catalog) : catalog);
        }
        for (String level : name.schema().split("[.]", -1)) {
            parts.add(name.quoting().schema() && !name.schema().contains("`") ? quote(level) : level);
        }
        return String.join(".", parts);
    }

    @Override
    public String literal(@Nullable Object value) {
        if (value instanceof OffsetDateTime time) {
            return "timestamp '" + DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time) + "'";
        }
        return value instanceof LocalDateTime
                ? super.literal(value).replace("timestamp", "timestamp_ntz")
                : super.literal(value);
    }

    /** Spark replaces {@code ${name}} with a variable even inside quotes, and a backslash keeps it from seeing one. */
    @Override
    protected String textLiteral(String text) {
        return "'" + text.replace("\\", "\\\\").replace("'", "\\'").replace("${", "$\\{") + "'";
    }

    @Override
    protected SqlType scalarType(String name, List<Integer> sizes) {
        return switch (name) {
            case "byte" -> new SqlType.Integral(8, true);
            case "short" -> new SqlType.Integral(16, true);
            case "long" -> new SqlType.Integral(64, true);
            case "float" -> new SqlType.Floating(32);
            case "timestamp", "timestamp_ltz" -> new SqlType.Timestamp(6, true);
            case "numeric", "decimal", "dec" -> super.scalarType(name, sizes.isEmpty() ? List.of(10) : sizes);
            default -> super.scalarType(name, sizes);
        };
    }

    /** As in dbt, the sizes of text and of decimals play no part. */
    @Override
    public SqlType family(SqlType type) {
        if (type instanceof SqlType.Array array) {
            return new SqlType.Array(family(array.element()), null);
        } else if (type instanceof SqlType.Mapping map) {
            return new SqlType.Mapping(family(map.key()), family(map.value()));
        } else if (type instanceof SqlType.Struct struct) {
            return new SqlType.Struct(struct.fields().stream()
                    .map(field -> new SqlType.Field(field.name(), family(field.type())))
                    .toList());
        } else if (type instanceof SqlType.Decimal) {
            return new SqlType.UnboundedDecimal();
        }
        return type instanceof SqlType.Text ? new SqlType.Text(null, false) : type;
    }

    @Override
    public String typeName(SqlType type) {
        if (type instanceof SqlType.Array array) {
            return "array<" + typeName(array.element()) + ">";
        } else if (type instanceof SqlType.Mapping map) {
            return "map<" + typeName(map.key()) + "," + typeName(map.value()) + ">";
        } else if (type instanceof SqlType.Struct struct) {
            return struct.fields().stream()
                    .map(field -> quote(field.name()) + ":" + typeName(field.type()))
                    .collect(Collectors.joining(",", "struct<", ">"));
        } else if (type instanceof SqlType.Text text) {
            return text.length() == null ? "string" : (text.padded() ? "char(" : "varchar(") + text.length() + ")";
        } else if (type instanceof SqlType.Timestamp time) {
            return time.zoned() ? "timestamp" : "timestamp_ntz";
        } else if (type instanceof SqlType.Floating floating) {
            return floating.bits() == 32 ? "float" : "double";
        } else if (type instanceof SqlType.UnboundedDecimal) {
            return "decimal(38,18)";
        }
        return type instanceof SqlType.Binary ? "binary" : super.typeName(type).replace("numeric", "decimal");
    }

    /** The other warehouses' names mean nothing to Spark, so taking them changes no project that dbt-spark runs. */
    @Override
    public String translateType(String name) {
        return switch (name.strip().toLowerCase(Locale.ROOT)) {
            case "text", "varchar", "character varying" -> "string";
            case "float8", "double precision" -> "double";
            case "timestamp without time zone" -> "timestamp_ntz";
            case "timestamp with time zone", "timestamptz" -> "timestamp";
            default -> name;
        };
    }

    @Override
    public String inferredType(String standardName) {
        return switch (standardName) {
            case "integer" -> "bigint";
            case "timestamp without time zone" -> "timestamp";
            default -> translateType(standardName);
        };
    }

    @Override
    public String dropStatement(Relation relation) {
        return "drop " + relation.kind().keyword() + " if exists " + render(relation.name());
    }

    /** Iceberg keeps the files of a dropped table unless it is told not to. */
    @Override
    public String discardStatement(RelationName table) {
        return dropStatement(new Relation(table, RelationKind.TABLE)) + " purge";
    }

    /** A catalog of Spark's second kind takes the new name without its own, and a bare name for the same schema. */
    @Override
    public String renameStatement(Relation relation, RelationName target) {
        return "alter " + relation.kind().keyword() + " " + render(relation.name()) + " rename to "
                + (relation.kind() == RelationKind.VIEW ? render(target) : quote(target.identifier()));
    }

    @Override
    public String converted(String value, SqlType from, Column to) {
        return super.converted(NestedValues.rearranged(value, from, to.type()), from, to);
    }

    @Override
    public String equatable(String value, SqlType type) {
        return NestedValues.equatable(value, type);
    }

    @Override
    public String nullSafeJoin(String left, String right) {
        return left + " <=> " + right;
    }
}
