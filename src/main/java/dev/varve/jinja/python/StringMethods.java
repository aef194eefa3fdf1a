package dev.varve.jinja.python;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Limits;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The methods of Python's str. */
final class StringMethods {
    static final Set<String> NAMES = Set.of(
            "capitalize",
            "casefold",
            "center",
            "count",
            "encode",
            "endswith",
            "expandtabs",
            "find",
            "format",
            "format_map",
            "index",
            "isalnum",
            "isalpha",
            "isascii",
            "isdecimal",
            "isdigit",
            "isidentifier",
            "islower",
            "isnumeric",
            "isprintable",
            "isspace",
            "istitle",
            "isupper",
            "join",
            "ljust",
            "lower",
            "lstrip",
            "maketrans",
            "partition",
            "removeprefix",
            "removesuffix",
            "replace",
            "rfind",
            "rindex",
            "rjust",
            "rpartition",
            "rsplit",
            "rstrip",
            "split",
            "splitlines",
            "startswith",
            "strip",
            "swapcase",
            "title",
            "translate",
            "upper",
            "zfill");

    private StringMethods() {}

    static Object call(String text, String method, Arguments arguments) {
        return switch (method) {
            case "format" -> new BraceFormat(arguments.positional(), arguments.keywords()).format(text);
            case "format_map" -> new BraceFormat(List.of(), Dicts.require(arguments.only(method), method)).format(text);
            case "strip", "lstrip", "rstrip" ->
                Strings.strip(
                        text,
                        arguments.bind(method, "chars").optionalString("chars"),
                        !method.equals("rstrip"),
                        !method.equals("lstrip"));
            case "split", "rsplit" -> split(text, arguments.bind(method, "sep", "maxsplit"), method.equals("rsplit"));
            case "splitlines" ->
                Strings.lines(text, arguments.bind(method, "keepends").flag("keepends", false));
            case "partition", "rpartition" ->
                partition(text, arguments.bind(method, "sep").string("sep"), method.equals("rpartition"));
            case "join" -> join(text, arguments.only(method));
            case "replace" -> {
                Parameters given = arguments.bind(method, "old", "new", "count");
                yield Strings.replace(text, given.string("old"), given.string("new"), given.integer("count", -1));
            }
            case "removeprefix", "removesuffix" ->
                removeAffix(text, arguments.bind(method, "affix").string("affix"), method.equals("removeprefix"));
            case "startswith", "endswith", "find", "rfind", "index", "rindex", "count" ->
                search(text, method, arguments.bind(method, "sub", "start", "end"));
            case "center", "ljust", "rjust", "zfill" ->
                justify(text, method, arguments.bind(method, "width", "fillchar"));
            case "expandtabs" ->
                expandTabs(text, arguments.bind(method, "tabsize").integer("tabsize", 8));
            case "encode" -> Bytes.encode(text, arguments.bind(method, "encoding", "errors"));
            case "maketrans" -> translationTable(arguments.bind(method, "x", "y", "z"));
            case "translate" -> translate(text, Dicts.require(arguments.only(method), method));
            default -> {
                arguments.bind(method);
                yield method.startsWith("is") ? CharacterClasses.test(text, method) : changeCase(text, method);
            }
        };
    }

    private static String changeCase(String text, String method) {
        return switch (method) {
            case "lower" -> text.toLowerCase(Locale.ROOT);
            case "upper" -> text.toUpperCase(Locale.ROOT);
            case "casefold" -> Strings.casefold(text);
            case "capitalize" -> Strings.capitalize(text);
            case "title" -> CharacterClasses.title(text);
            default -> {
                StringBuilder swapped = new StringBuilder();
                for (String c : Strings.characters(text)) {
                    swapped.append(changeCase(c, Character.isUpperCase(c.codePointAt(0)) ? "lower" : "upper"));
                }
                yield swapped.toString();
            }
        };
    }

    private static List<String> split(String text, Parameters given, boolean fromRight) {
        String separator = given.optionalString("sep");
        long limit = given.integer("maxsplit", -1);
        if (!fromRight) {
            return Strings.split(text, separator, limit);
        }
        List<String> parts = Strings.split(reverse(text), separator == null ? null : reverse(separator), limit);
        Collections.reverse(parts);
        parts.replaceAll(StringMethods::reverse);
        return parts;
    }

    private static String reverse(String text) {
        return new StringBuilder(text).reverse().toString();
    }

    private static Tuple partition(String text, String separator, boolean fromRight) {
        if (separator.isEmpty()) {
            throw Errors.value("A string cannot be partitioned at an empty separator");
        }
        int found = fromRight ? text.lastIndexOf(separator) : text.indexOf(separator);
        if (found < 0) {
            return fromRight ? Tuple.of("", "", text) : Tuple.of(text, "", "");
        }
        return Tuple.of(text.substring(0, found), separator, text.substring(found + separator.length()));
    }

    private static String join(String separator, @Nullable Object parts) {
        StringJoiner joined = new StringJoiner(separator);
        for (Object part : Values.list(parts)) {
            if (!(part instanceof String text)) {
                throw TemplateErrorCode.TEMPLATE_TYPE.error(
                        "join() needs strings, not " + Values.typeName(part),
                        "The join filter takes values of any type.");
            }
            Limits.checkText(joined.add(text).length());
        }
        return joined.toString();
    }

    private static String removeAffix(String text, String affix, boolean prefix) {
        if (prefix) {
            return text.startsWith(affix) ? text.substring(affix.length()) : text;
        }
        return text.endsWith(affix) ? text.substring(0, text.length() - affix.length()) : text;
    }

    private static Object search(String text, String method, Parameters given) {
        int length = Strings.length(text);
        int start = Slices.clamp(given.integer("start", 0), length);
        int end = Slices.clamp(given.integer("end", length), length);
        boolean possible = start <= end && given.integer("start", 0) <= length;
        String window = possible ? Strings.substring(text, start, end) : "";
        if (method.endsWith("with")) {
            return hasAffix(window, given, method.equals("startswith")) && possible;
        }
        String sought = given.string("sub");
        if (method.equals("count")) {
            return !possible
                    ? 0L
                    : sought.isEmpty()
                            ? end - start + 1L
                            : Strings.split(window, sought, -1).size() - 1L;
        }
        int found = !possible ? -1 : method.startsWith("r") ? window.lastIndexOf(sought) : window.indexOf(sought);
        if (found < 0 && method.endsWith("index")) {
            throw Errors.value(Values.repr(sought) + " is not in the string");
        }
        return found < 0 ? -1L : (long) start + window.codePointCount(0, found);
    }

    private static boolean hasAffix(String text, Parameters given, boolean prefix) {
        for (Object candidate : given.get("sub") instanceof Tuple tuple ? tuple : Tuple.of(given.get("sub"))) {
            if (!(candidate instanceof String affix)) {
                throw given.mismatch("sub", "a string or a tuple of strings", candidate);
            }
            if (prefix ? text.startsWith(affix) : text.endsWith(affix)) {
                return true;
            }
        }
        return false;
    }

    private static String justify(String text, String method, Parameters given) {
        long width = given.integer("width");
        String fill = method.equals("zfill") ? "0" : given.string("fillchar", " ");
        if (Strings.length(fill) != 1) {
            throw Errors.type("The fill of " + method + "() must be one character");
        }
        String padding = Strings.repeat(fill, width - Strings.length(text));
        boolean signed = text.startsWith("-") || text.startsWith("+");
        return switch (method) {
            case "center" -> Strings.center(text, width, fill);
            case "ljust" -> text + padding;
            case "zfill" -> signed ? text.charAt(0) + padding + text.substring(1) : padding + text;
            default -> padding + text;
        };
    }

    private static String expandTabs(String text, long size) {
        StringBuilder expanded = new StringBuilder();
        long column = 0;
        for (String c : Strings.characters(text)) {
            String piece = c.equals("\t") ? Strings.repeat(" ", size <= 0 ? 0 : size - column % size) : c;
            Limits.checkText(expanded.append(piece).length());
            column = c.equals("\n") || c.equals("\r") ? 0 : column + Strings.length(piece);
        }
        return expanded.toString();
    }

    private static Object translationTable(Parameters given) {
        Map<@Nullable Object, @Nullable Object> table = new LinkedHashMap<>();
        if (!given.has("y")) {
            for (Map.Entry<?, ?> entry :
                    Dicts.require(given.get("x"), "maketrans").entrySet()) {
                table.put(
                        entry.getKey() instanceof String c && Strings.length(c) == 1
                                ? (Object) (long) c.codePointAt(0)
                                : entry.getKey(),
                        entry.getValue());
            }
            return table;
        }
        int[] from = Strings.codePoints(given.string("x"));
        int[] to = Strings.codePoints(given.string("y"));
        if (from.length != to.length) {
            throw Errors.value("The first two arguments of maketrans() must be equally long");
        }
        for (int i = 0; i < from.length; i++) {
            table.put((long) from[i], (long) to[i]);
        }
        for (int c : Strings.codePoints(given.string("z", ""))) {
            table.put((long) c, null);
        }
        return table;
    }

    private static String translate(String text, Map<?, ?> table) {
        StringBuilder translated = new StringBuilder();
        for (int c : Strings.codePoints(text)) {
            Object replacement = Dicts.get(table, (long) c);
            if (Undefined.isMissing(replacement)) {
                translated.appendCodePoint(c);
            } else if (replacement != null) {
                translated.append(
                        replacement instanceof String piece
                                ? piece
                                : Strings.character(Numbers.index(replacement, "translate")));
            }
        }
        return translated.toString();
    }
}
