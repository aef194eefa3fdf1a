package dev.varve.warehouse;

import dev.varve.diagnostic.Diagnostic;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Standard SQL with no optional ability. Each warehouse overrides what it does differently. */
public class StandardDialect implements Dialect {
    private static final int MICROSECONDS = 6;

    private final String displayName;
    private final String quote;

    public StandardDialect(String displayName, char quote) {
        this.displayName = displayName;
        this.quote = String.valueOf(quote);
    }

    @Override
    public String displayName() {
        return displayName;
    }

    @Override
    public boolean supports(Ability ability) {
        return false;
    }

    @Override
    public ConstraintSupport support(ConstraintKind constraint) {
        return ConstraintSupport.ENFORCED;
    }

    @Override
    public String quote(String identifier) {
        return quote + identifier.replace(quote, quote + quote) + quote;
    }

    /** Databases fold the ASCII letters alone. */
    @Override
    public String identifierKey(String identifier, boolean quoted) {
        if (quoted) {
            return identifier;
        }
        char[] characters = identifier.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            if (characters[i] < 128) {
                characters[i] = Character.toLowerCase(characters[i]);
            }
        }
        return new String(characters);
    }

    @Override
    public int maxIdentifierBytes() {
        return Integer.MAX_VALUE;
    }

    @Override
    public String suffixed(String base, String suffix) {
        if (fits(base + suffix)) {
            return base + suffix;
        }
        String ending = "_"
                + UUID.nameUUIDFromBytes(base.getBytes(StandardCharsets.UTF_8))
                        .toString()
                        .substring(0, 8) + suffix;
        return cut(base, maxIdentifierBytes() - byteLength(ending)) + ending;
    }

    /** The longest start of a name that has whole characters and at most so many bytes. */
    protected static String cut(String name, int maxBytes) {
        String start = name;
        while (!start.isEmpty() && byteLength(start) > maxBytes) {
            start = start.substring(0, start.offsetByCodePoints(start.length(), -1));
        }
        return start;
    }

    @Override
    public void checkLength(String identifier) {
        if (!fits(identifier)) {
            throw Diagnostic.of(
                            WarehouseErrorCode.IDENTIFIER_TOO_LONG,
                            "The name '" + identifier + "' has " + byteLength(identifier) + " bytes, and " + displayName
                                    + " keeps only " + maxIdentifierBytes() + ".")
                    .withHint("Choose a shorter name, or set a shorter alias.")
                    .toException();
        }
    }

    private boolean fits(String identifier) {
        return byteLength(identifier) <= maxIdentifierBytes();
    }

    private static int byteLength(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length;
    }

    @Override
    public String render(RelationName name) {
        Quoting quoting = name.quoting();
        String start = name.schemaName()
                .map(schema -> qualifier(schema) + ".")
                .orElseGet(() -> prefix(name.database(), quoting.database()));
        return start + part(name.identifier(), quoting.identifier());
    }

    @Override
    public String render(SchemaName name) {
        return qualifier(supports(Ability.CROSS_DATABASE) ? name : new SchemaName(null, name.schema(), name.quoting()));
    }

    @Override
    public String qualifier(SchemaName name) {
        return prefix(name.database(), name.quoting().database())
                + part(name.schema(), name.quoting().schema());
    }

    private String prefix(@Nullable String name, boolean quoted) {
        return name == null || name.isEmpty() ? "" : part(name, quoted) + ".";
    }

    private String part(String name, boolean quoted) {
        return quoted ? quote(name) : name;
    }

    @Override
    public String literal(@Nullable Object value) {
        if (value == null) {
            return "null";
        } else if (value instanceof String text) {
            return textLiteral(text);
        } else if (value instanceof BigDecimal decimal) {
            return decimal.toPlainString();
        } else if (value instanceof Double) {
            return "cast('" + value + "' as " + typeName(new SqlType.Floating(64)) + ")";
        } else if (value instanceof Number || value instanceof Boolean) {
            return value.toString();
        } else if (value instanceof byte[] bytes) {
            return binaryLiteral(HexFormat.of().formatHex(bytes));
        }
        return timeLiteral(value);
    }

    private static String timeLiteral(Object value) {
        if (value instanceof LocalDate date) {
            return "date '" + date + "'";
        } else if (value instanceof LocalTime time) {
            return "time '" + DateTimeFormatter.ISO_LOCAL_TIME.format(time) + "'";
        } else if (value instanceof LocalDateTime time) {
            return "timestamp '"
                    + DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time).replace('T', ' ') + "'";
        } else if (value instanceof OffsetDateTime time) {
            return "timestamp with time zone '"
                    + DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(time).replace('T', ' ') + "'";
        } else if (value instanceof Duration duration) {
            BigDecimal seconds = BigDecimal.valueOf(duration.getSeconds())
                    .add(BigDecimal.valueOf(duration.getNano() / 1000, MICROSECONDS));
            return "interval '" + seconds.toPlainString() + " seconds'";
        }
        throw new IllegalArgumentException(
                "No literal for a " + value.getClass().getName());
    }

    protected String textLiteral(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    protected String binaryLiteral(String hex) {
        return "x'" + hex + "'";
    }

    @Override
    public SqlType parseType(String text) {
        return TypeParser.parse(text, this);
    }

    /** What a name means, given in lower case with single spaces and with the numbers in its parentheses. */
    protected SqlType scalarType(String name, List<Integer> sizes) {
        Integer size = sizes.isEmpty() ? null : sizes.get(0);
        int precision = size == null ? MICROSECONDS : size;
        return switch (name) {
            case "boolean", "bool" -> new SqlType.Bool();
            case "tinyint" -> new SqlType.Integral(8, true);
            case "smallint", "int2" -> new SqlType.Integral(16, true);
            case "integer", "int", "int4" -> new SqlType.Integral(32, true);
            case "bigint", "int8", "int64" -> new SqlType.Integral(64, true);
            case "real", "float4" -> new SqlType.Floating(32);
            case "double precision", "double", "float8", "float64" -> new SqlType.Floating(64);
            case "float" -> new SqlType.Floating(size != null && size <= 24 ? 32 : 64);
            case "numeric", "decimal", "dec", "number" ->
                size == null
                        ? new SqlType.UnboundedDecimal()
                        : new SqlType.Decimal(size, sizes.size() > 1 ? sizes.get(1) : 0);
            case "text", "string", "varchar", "nvarchar", "character varying", "char varying" ->
                new SqlType.Text(size, false);
            case "character", "char", "nchar" -> new SqlType.Text(size == null ? 1 : size, true);
            case "bytea", "blob", "binary", "varbinary", "bytes" -> new SqlType.Binary();
            case "date" -> new SqlType.Date();
            case "time", "time without time zone" -> new SqlType.Time(precision, false);
            case "timetz", "time with time zone" -> new SqlType.Time(precision, true);
            case "timestamp", "timestamp without time zone", "datetime", "timestamp_ntz" ->
                new SqlType.Timestamp(precision, false);
            case "timestamptz", "timestamp with time zone", "timestamp_tz" -> new SqlType.Timestamp(precision, true);
            default ->
                new SqlType.Named(name, sizes.stream().map(String::valueOf).toList());
        };
    }

    protected SqlType arrayOf(SqlType element, @Nullable Integer length) {
        return new SqlType.Array(element, length);
    }

    @Override
    public String typeName(SqlType type) {
        if (type instanceof SqlType.Array array) {
            return typeName(array.element()) + "[" + Objects.toString(array.length(), "") + "]";
        } else if (type instanceof SqlType.Mapping map) {
            return "map(" + typeName(map.key()) + ", " + typeName(map.value()) + ")";
        } else if (type instanceof SqlType.Struct struct) {
            return struct.fields().stream()
                    .map(field -> quote(field.name()) + " " + typeName(field.type()))
                    .collect(Collectors.joining(", ", "struct(", ")"));
        } else if (type instanceof SqlType.Named named) {
            return named.name() + (named.arguments().isEmpty() ? "" : "(" + String.join(", ", named.arguments()) + ")");
        } else if (type instanceof SqlType.Text text) {
            return text.length() == null
                    ? "text"
                    : (text.padded() ? "character(" : "character varying(") + text.length() + ")";
        } else if (type instanceof SqlType.Time time) {
            return timeName("time", time.precision(), time.zoned());
        } else if (type instanceof SqlType.Timestamp time) {
            return timeName("timestamp", time.precision(), time.zoned());
        } else if (type instanceof SqlType.Date) {
            return "date";
        } else if (type instanceof SqlType.Binary) {
            return "bytea";
        }
        return type instanceof SqlType.Bool ? "boolean" : numberName(type);
    }

    private static String timeName(String name, int precision, boolean zoned) {
        return name + (precision == MICROSECONDS ? "" : "(" + precision + ")") + (zoned ? " with time zone" : "");
    }

    private static String numberName(SqlType type) {
        if (type instanceof SqlType.Integral integral) {
            return (integral.signed() ? "" : "u")
                    + switch (integral.bits()) {
                        case 8 -> "tinyint";
                        case 16 -> "smallint";
                        case 32 -> "integer";
                        case 64 -> "bigint";
                        default -> "hugeint";
                    };
        } else if (type instanceof SqlType.Floating floating) {
            return floating.bits() == 32 ? "real" : "double precision";
        }
        return type instanceof SqlType.Decimal decimal
                ? "numeric(" + decimal.precision() + "," + decimal.scale() + ")"
                : "numeric";
    }

    @Override
    public String createSchemaStatement(SchemaName schema) {
        return "create schema if not exists " + render(schema);
    }

    @Override
    public String dropSchemaStatement(SchemaName schema) {
        return "drop schema if exists " + render(schema) + " cascade";
    }

    @Override
    public String dropStatement(Relation relation) {
        return "drop " + relation.kind().keyword() + " if exists " + render(relation.name()) + " cascade";
    }

    @Override
    public String renameStatement(Relation relation, RelationName target) {
        return "alter " + relation.kind().keyword() + " " + render(relation.name()) + " rename to "
                + part(target.identifier(), target.quoting().identifier());
    }
}
