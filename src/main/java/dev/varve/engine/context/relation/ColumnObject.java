package dev.varve.engine.context.relation;

import dev.varve.format.Plain;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.warehouse.Ability;
import dev.varve.warehouse.Column;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.SqlType;
import dev.varve.warehouse.StandardColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A column in a template. It judges its type by name, as dbt does, since packages depend on dbt's answers. */
public record ColumnObject(Dialect dialect, StandardColumn column) implements HostObject {
    /** The length that dbt gives to text that declares none. */
    private static final long ASSUMED_LENGTH = 256;

    private static final Set<String> METHODS = Set.of(
            "can_expand_to",
            "create",
            "flatten",
            "from_description",
            "is_float",
            "is_integer",
            "is_number",
            "is_numeric",
            "is_string",
            "is_struct",
            "literal",
            "numeric_type",
            "string_size",
            "string_type",
            "translate_type");

    /** A column whose {@code dtype} is the whole type, sizes included. */
    public static ColumnObject of(Dialect dialect, Column column) {
        return typed(dialect, column.name(), column.typeName());
    }

    static ColumnObject typed(Dialect dialect, String name, String type) {
        return new ColumnObject(dialect, new StandardColumn(name, type, null, null, null));
    }

    public String name() {
        return column.name();
    }

    /** The type with its sizes, fit for DDL. */
    public String dataType() {
        if (!isString()) {
            return isNumeric()
                    ? ColumnApi.numericType(column.dataType(), column.numericPrecision(), column.numericScale())
                    : column.dataType();
        }
        // Where a length binds, the assumed one would cut text short.
        boolean unbounded = column.characterLength() == null && dialect.supports(Ability.TEXT_LENGTHS);
        return unbounded ? column.dataType() : ColumnApi.stringType(stringSize());
    }

    /** Whether both are text and the other holds more. */
    public boolean canExpandTo(ColumnObject other) {
        return isString() && other.isString() && other.capacity() > capacity();
    }

    private long capacity() {
        Long length = column.characterLength();
        return length == null ? Long.MAX_VALUE : length;
    }

    /** The leaves of a struct under dotted names, or this column alone. */
    public List<ColumnObject> flatten() {
        List<ColumnObject> leaves = new ArrayList<>();
        for (ColumnObject field : fields()) {
            leaves.addAll(typed(dialect, name() + "." + field.name(), field.column.dataType())
                    .flatten());
        }
        if (leaves.isEmpty()) {
            leaves.add(this);
        }
        return leaves;
    }

    private List<ColumnObject> fields() {
        List<ColumnObject> fields = new ArrayList<>();
        if (isStruct() && dialect.parseType(column.dataType()) instanceof SqlType.Struct struct) {
            for (SqlType.Field field : struct.fields()) {
                fields.add(typed(dialect, field.name(), dialect.typeName(field.type())));
            }
        }
        return fields;
    }

    private String lowerType() {
        return column.dataType().toLowerCase(Locale.ROOT);
    }

    private boolean isString() {
        return switch (lowerType()) {
            case "text", "varchar", "character varying", "character" -> true;
            default -> false;
        };
    }

    private boolean isInteger() {
        return switch (lowerType()) {
            case "tinyint", "smallint", "integer", "bigint", "hugeint" -> true;
            case "utinyint", "usmallint", "uinteger", "ubigint", "uhugeint" -> true;
            case "int", "int1", "int2", "int4", "int8", "short", "signed", "long" -> true;
            case "smallserial", "serial", "bigserial", "serial2", "serial4", "serial8" -> true;
            default -> false;
        };
    }

    private boolean isFloat() {
        return switch (lowerType()) {
            case "real", "float", "float4", "float8", "double", "double precision" -> true;
            default -> false;
        };
    }

    private boolean isNumeric() {
        return lowerType().equals("numeric") || lowerType().equals("decimal");
    }

    private boolean isStruct() {
        return lowerType().startsWith("struct");
    }

    private long stringSize() {
        if (!isString()) {
            throw TemplateErrorCode.TEMPLATE_VALUE.error(
                    "The column " + name() + " has no string_size(), since it is " + column.dataType(),
                    "Ask is_string() first.");
        }
        Long length = column.characterLength();
        return length == null ? ASSUMED_LENGTH : length;
    }

    @Override
    public String typeName() {
        return dialect.displayName() + "Column";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "name", "column" -> name();
            case "quoted" -> dialect.quote(name());
            case "dtype" -> column.dataType();
            case "data_type", "expanded_data_type" -> dataType();
            case "char_size" -> column.characterLength();
            case "numeric_precision" -> column.numericPrecision();
            case "numeric_scale" -> column.numericScale();
            case "fields" -> fields();
            default -> Undefined.MISSING;
        };
    }

    @Override
    public Set<String> methods() {
        return METHODS;
    }

    @Override
    public Object invoke(String method, Arguments arguments) {
        return switch (method) {
            case "is_string" -> isString();
            case "is_integer" -> isInteger();
            case "is_float" -> isFloat();
            case "is_numeric" -> isNumeric();
            case "is_number" -> isInteger() || isFloat() || isNumeric();
            case "is_struct" -> isStruct();
            case "string_size" -> stringSize();
            case "flatten" -> flatten();
            case "literal" -> Values.str(arguments.bind(method, "value").get("value")) + "::" + dataType();
            case "can_expand_to" ->
                canExpandTo(arguments.bind(method, "other_column").get("other_column", ColumnObject.class, "a column"));
            default -> new ColumnApi(dialect).invoke(method, arguments);
        };
    }

    @Override
    public String repr() {
        Map<String, Object> shown = Plain.mapOf("column", name(), "dtype", column.dataType());
        return typeName() + "(" + Values.repr(shown) + ")";
    }
}
