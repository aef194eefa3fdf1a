package dev.varve.engine.context.relation;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Values;
import dev.varve.warehouse.Dialect;
import dev.varve.warehouse.StandardColumn;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code api.Column}, which makes columns when it is called and spells types. */
public record ColumnApi(Dialect dialect) implements HostObject, Callable {
    private static final Set<String> METHODS =
            Set.of("create", "from_description", "numeric_type", "string_type", "translate_type");

    static String stringType(Object size) {
        return "character varying(" + Values.str(size) + ")";
    }

    static String numericType(String type, @Nullable Object precision, @Nullable Object scale) {
        return precision == null || scale == null
                ? type
                : type + "(" + Values.str(precision) + "," + Values.str(scale) + ")";
    }

    @Override
    public Object call(Arguments arguments) {
        Parameters given =
                arguments.bind("api.Column", "column", "dtype", "char_size", "numeric_precision", "numeric_scale");
        return new ColumnObject(
                dialect,
                new StandardColumn(
                        Values.str(given.get("column")),
                        Values.str(given.get("dtype")),
                        size(given.get("char_size", null)),
                        size(given.get("numeric_precision", null)),
                        size(given.get("numeric_scale", null))));
    }

    @Override
    public String typeName() {
        return "api.Column";
    }

    @Override
    public Set<String> methods() {
        return METHODS;
    }

    @Override
    public Object invoke(String method, Arguments arguments) {
        return switch (method) {
            case "translate_type" ->
                dialect.translateType(arguments.bind(method, "dtype").string("dtype"));
            case "string_type" ->
                stringType(Values.str(arguments.bind(method, "size").get("size")));
            case "numeric_type" -> {
                Parameters given = arguments.bind(method, "dtype", "precision", "scale");
                yield numericType(given.string("dtype"), given.get("precision"), given.get("scale"));
            }
            case "create" -> {
                Parameters given = arguments.bind(method, "name", "label_or_dtype");
                yield ColumnObject.typed(
                        dialect, given.string("name"), dialect.translateType(given.string("label_or_dtype")));
            }
            default -> {
                Parameters given = arguments.bind(method, "name", "raw_data_type");
                yield fromDescription(given.string("name"), given.string("raw_data_type"));
            }
        };
    }

    /** Splits a type such as {@code numeric(12, 4)}. One size is a length, and two are a precision and a scale. */
    private ColumnObject fromDescription(String name, String type) {
        int open = type.indexOf('(');
        int close = type.indexOf(')', open + 1);
        if (open < 0 || close < 0) {
            return ColumnObject.typed(dialect, name, type);
        }
        String[] sizes = type.substring(open + 1, close).split(",", -1);
        String base = type.substring(0, open);
        return new ColumnObject(
                dialect,
                sizes.length == 1
                        ? new StandardColumn(name, base, size(sizes[0]), null, null)
                        : new StandardColumn(name, base, null, size(sizes[0]), size(sizes[1])));
    }

    private static @Nullable Long size(@Nullable Object value) {
        if (value == null || value instanceof Number) {
            return value instanceof Number number ? number.longValue() : null;
        }
        try {
            return Long.valueOf(Values.str(value).strip());
        } catch (NumberFormatException notWhole) {
            throw TemplateErrorCode.TEMPLATE_VALUE.error(
                    "The size of a column's type must be a whole number, not " + Values.repr(value));
        }
    }
}
