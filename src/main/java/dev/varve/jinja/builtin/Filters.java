package dev.varve.jinja.builtin;

import dev.varve.diagnostic.Suggestions;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.jinja.python.DictView;
import dev.varve.jinja.python.Dicts;
import dev.varve.jinja.python.LazyIterator;
import dev.varve.jinja.python.Members;
import dev.varve.jinja.python.Operators;
import dev.varve.jinja.python.Sequences;
import dev.varve.jinja.python.Strings;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds a filter by its name and applies it. */
public final class Filters {
    private static final String NAMES =
            "abs as_bool as_native as_number as_text attr batch capitalize center count d default"
                    + " dictsort e escape filesizeformat first float forceescape format groupby indent int is_list"
                    + " items join last length list lower map max min pprint random reject rejectattr replace"
                    + " reverse round safe select selectattr slice sort string striptags sum title tojson trim"
                    + " truncate unique upper urlencode urlize wordcount wordwrap xmlattr";

    private Filters() {}

    public static @Nullable Object apply(String name, @Nullable Object value, Arguments arguments) {
        return switch (name) {
            case "default", "d" -> orDefault(value, arguments.bind(name, "default_value", "boolean"));
            case "attr" -> attribute(value, arguments.bind(name, "name").string("name"));
            case "int" -> NumberFilters.toInteger(value, arguments.bind(name, "default", "base"));
            case "float" ->
                NumberFilters.toFloat(value, arguments.bind(name, "default").get("default", 0.0));
            case "round" -> NumberFilters.round(value, arguments.bind(name, "precision", "method"));
            case "filesizeformat" ->
                NumberFilters.fileSize(value, arguments.bind(name, "binary").flag("binary", false));
            case "tojson" ->
                MarkupFilters.json(value, arguments.bind(name, "indent").get("indent", null));
            case "xmlattr" ->
                MarkupFilters.attributes(
                        value, arguments.bind(name, "autospace").flag("autospace", true));
            case "urlize" ->
                MarkupFilters.links(
                        Values.str(value), arguments.bind(name, "trim_url_limit", "nofollow", "target", "rel"));
            case "trim", "replace", "format", "center", "indent", "truncate", "wordwrap" ->
                TextFilters.apply(name, value, arguments);
            case "join", "sum", "batch", "slice", "map", "select", "reject", "selectattr", "rejectattr" ->
                SequenceFilters.apply(name, value, arguments);
            case "sort", "dictsort", "unique", "groupby", "min", "max" -> OrderFilters.apply(name, value, arguments);
            default -> {
                Object result = withoutArguments(name, value);
                arguments.bind(name);
                yield result;
            }
        };
    }

    private static @Nullable Object withoutArguments(String name, @Nullable Object value) {
        return switch (name) {
            case "string", "safe" -> Values.str(value);
            case "lower" -> Values.str(value).toLowerCase(Locale.ROOT);
            case "upper" -> Values.str(value).toUpperCase(Locale.ROOT);
            case "capitalize" -> Strings.capitalize(Values.str(value));
            case "title" -> TextFilters.title(Values.str(value));
            case "wordcount" -> TextFilters.countWords(Values.str(value));
            case "escape", "e", "forceescape" -> MarkupFilters.escape(Values.str(value));
            case "striptags" -> MarkupFilters.stripTags(Values.str(value));
            case "urlencode" -> MarkupFilters.urlEncode(value);
            case "pprint" -> PrettyPrinter.print(value);
            case "abs" -> Operators.abs(value);
            case "length", "count" -> (long) Sequences.length(value);
            case "list" -> Values.list(value);
            case "is_list" -> value instanceof List && !(value instanceof Tuple);
            case "items" ->
                LazyIterator.of(
                        value instanceof Undefined
                                ? List.of()
                                : DictView.pairs(Dicts.require(value, "The items filter")));
            case "first", "last", "random" -> SequenceFilters.pick(name, value);
            case "reverse" -> SequenceFilters.reverse(value);
            case "as_bool", "as_native", "as_number", "as_text" -> value;
            default ->
                throw TemplateErrorCode.TEMPLATE_UNDEFINED.error(
                        "There is no filter named '" + name + "'",
                        Suggestions.hint(name, names(), "A macro is called as name(value), not as a filter."));
        };
    }

    private static @Nullable Object orDefault(@Nullable Object value, Parameters given) {
        boolean absent = value instanceof Undefined || (given.flag("boolean", false) && !Values.isTrue(value));
        return absent ? given.get("default_value", "") : value;
    }

    private static @Nullable Object attribute(@Nullable Object value, String name) {
        if (value instanceof Undefined) {
            return Values.attribute(value, name);
        }
        Object found = Members.attribute(value, name);
        return Undefined.isMissing(found)
                ? Undefined.because("This " + Values.typeName(value) + " has no attribute '" + name + "'")
                : found;
    }

    static List<String> names() {
        return List.of(NAMES.split(" "));
    }
}
