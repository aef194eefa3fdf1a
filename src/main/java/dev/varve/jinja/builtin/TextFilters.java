package dev.varve.jinja.builtin;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Limits;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.jinja.python.Errors;
import dev.varve.jinja.python.PercentFormat;
import dev.varve.jinja.python.Strings;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The filters that shape text. */
final class TextFilters {
    private TextFilters() {}

    static Object apply(String name, @Nullable Object value, Arguments arguments) {
        String text = Values.str(value);
        return switch (name) {
            case "trim" -> Strings.strip(text, arguments.bind(name, "chars").optionalString("chars"), true, true);
            case "replace" -> {
                Parameters given = arguments.bind(name, "old", "new", "count");
                yield Strings.replace(
                        text, Values.str(given.get("old")), Values.str(given.get("new")), given.integer("count", -1));
            }
            case "format" -> format(text, arguments);
            case "center" -> Strings.center(text, arguments.bind(name, "width").integer("width", 80), " ");
            case "indent" -> indent(string(name, value), arguments.bind(name, "width", "first", "blank"));
            case "truncate" ->
                truncate(
                        value instanceof Undefined ? "" : string(name, value),
                        arguments.bind(name, "length", "killwords", "end", "leeway"));
            default ->
                WordWrap.wrap(
                        string(name, value),
                        arguments.bind(name, "width", "break_long_words", "wrapstring", "break_on_hyphens"));
        };
    }

    private static String string(String filter, @Nullable Object value) {
        if (value instanceof String text) {
            return text;
        }
        throw Errors.needs("The " + filter + " filter", "a string", value);
    }

    private static String format(String template, Arguments arguments) {
        if (arguments.keywords().isEmpty()) {
            return PercentFormat.format(template, Tuple.copyOf(arguments.positional()));
        }
        if (!arguments.positional().isEmpty()) {
            throw TemplateErrorCode.TEMPLATE_ARGUMENTS.error(
                    "The format filter takes positional or keyword arguments, not both");
        }
        return PercentFormat.format(template, arguments.keywords());
    }

    private static String indent(String text, Parameters given) {
        String margin = given.get("width", null) instanceof String literal
                ? literal
                : Strings.repeat(" ", given.integer("width", 4));
        boolean blank = given.flag("blank", false);
        List<String> lines = Strings.lines(text + "\n", false);
        Limits.checkText((double) margin.length() * lines.size());
        StringBuilder indented = new StringBuilder(given.flag("first", false) ? margin : "").append(lines.get(0));
        for (String line : lines.subList(1, lines.size())) {
            indented.append('\n').append(blank || !line.isEmpty() ? margin : "").append(line);
        }
        return indented.toString();
    }

    private static String truncate(String text, Parameters given) {
        long length = given.integer("length", 255);
        String end = given.string("end", "...");
        long leeway = given.integer("leeway", 5);
        if (length < Strings.length(end) || leeway < 0) {
            throw Errors.value("truncate needs a length no shorter than its end, and a leeway that is not negative");
        }
        if (Strings.length(text) - leeway <= length) {
            return text;
        }
        String kept = Strings.substring(text, 0, (int) length - Strings.length(end));
        int space = given.flag("killwords", false) ? -1 : kept.lastIndexOf(' ');
        return (space < 0 ? kept : kept.substring(0, space)) + end;
    }

    /** Unlike {@code str.title}, it begins a word only after a space, a hyphen or an opening bracket. */
    static String title(String text) {
        StringBuilder title = new StringBuilder();
        boolean atStart = true;
        for (int c : Strings.codePoints(text)) {
            String character = Character.toString(c);
            title.append(atStart ? character.toUpperCase(Locale.ROOT) : character.toLowerCase(Locale.ROOT));
            atStart = Strings.isSpace(c) || "-({[<".indexOf(c) >= 0;
        }
        return title.toString();
    }

    static long countWords(String text) {
        long words = 0;
        boolean inWord = false;
        for (int c : Strings.codePoints(text)) {
            boolean wordCharacter = Character.isLetterOrDigit(c) || c == '_';
            words += wordCharacter && !inWord ? 1 : 0;
            inWord = wordCharacter;
        }
        return words;
    }
}
