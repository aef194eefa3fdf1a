package dev.varve.jinja.builtin;

import dev.varve.diagnostic.Suggestions;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.jinja.python.CharacterClasses;
import dev.varve.jinja.python.Comparison;
import dev.varve.jinja.python.DictView;
import dev.varve.jinja.python.Numbers;
import dev.varve.jinja.python.Operator;
import dev.varve.jinja.python.Operators;
import dev.varve.jinja.python.Sequences;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Jinja's tests, as in {@code value is defined}. */
public final class Checks {
    private static final String NAMES =
            "defined undefined none boolean true false integer float number string mapping sequence"
                    + " iterable callable escaped lower upper odd even divisibleby sameas filter test in eq equalto"
                    + " == ne != lt lessthan < le <= gt greaterthan > ge >=";

    private Checks() {}

    public static boolean apply(String name, @Nullable Object value, Arguments arguments) {
        Comparison comparison = comparison(name);
        if (comparison != null) {
            return comparison.holds(
                    value, name.equals("in") ? arguments.bind(name, "seq").get("seq") : arguments.only(name));
        }
        return switch (name) {
            case "divisibleby" -> leaves(value, arguments.bind(name, "num").get("num"), 0);
            case "sameas" -> isSame(value, arguments.bind(name, "other").get("other"));
            default -> {
                boolean holds = withoutArguments(name, value);
                arguments.bind(name);
                yield holds;
            }
        };
    }

    private static boolean withoutArguments(String name, @Nullable Object value) {
        return switch (name) {
            case "defined" -> !(value instanceof Undefined);
            case "undefined" -> value instanceof Undefined;
            case "none" -> value == null;
            case "boolean" -> value instanceof Boolean;
            case "true" -> value instanceof Boolean flag && flag;
            case "false" -> value instanceof Boolean flag && !flag;
            case "integer" -> Numbers.isInteger(value);
            case "float" -> Numbers.isFloat(value);
            case "number" -> Numbers.of(value) != null;
            case "string" -> value instanceof String;
            case "mapping" -> value instanceof HostObject object ? object.isMapping() : value instanceof Map;
            case "sequence" ->
                Sequences.lengthOrNegative(value) >= 0 && !(value instanceof Set || value instanceof DictView);
            case "iterable" -> value instanceof String || Sequences.elements(value) != null;
            case "callable" -> value instanceof Callable || value instanceof Undefined;
            case "escaped" -> false;
            case "lower", "upper" -> CharacterClasses.test(Values.str(value), "is" + name);
            case "odd" -> leaves(value, 2L, 1);
            case "even" -> leaves(value, 2L, 0);
            case "filter" -> Filters.names().contains(Values.str(value));
            case "test" -> names().contains(Values.str(value));
            default ->
                throw TemplateErrorCode.TEMPLATE_UNDEFINED.error(
                        "There is no test named '" + name + "'",
                        Suggestions.hint(
                                name, names(), "Jinja's tests include defined, none, string, number and mapping."));
        };
    }

    private static @Nullable Comparison comparison(String name) {
        return switch (name) {
            case "eq", "equalto", "==" -> Comparison.EQUAL;
            case "ne", "!=" -> Comparison.NOT_EQUAL;
            case "lt", "lessthan", "<" -> Comparison.LESS;
            case "le", "<=" -> Comparison.LESS_OR_EQUAL;
            case "gt", "greaterthan", ">" -> Comparison.GREATER;
            case "ge", ">=" -> Comparison.GREATER_OR_EQUAL;
            case "in" -> Comparison.IN;
            default -> null;
        };
    }

    private static boolean leaves(@Nullable Object value, @Nullable Object divisor, long remainder) {
        return Values.equal(Operators.apply(Operator.MODULO, value, divisor), remainder);
    }

    /** Python shares equal constants, so those count as the same object. */
    private static boolean isSame(@Nullable Object value, @Nullable Object other) {
        boolean constant = value instanceof Boolean || value instanceof Long || value instanceof String;
        return constant ? Objects.equals(value, other) : value == other;
    }

    private static List<String> names() {
        return List.of(NAMES.split(" "));
    }
}
