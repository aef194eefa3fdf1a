package dev.varve.jinja.builtin;

import dev.varve.jinja.Parameters;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.jinja.python.DictView;
import dev.varve.jinja.python.Dicts;
import dev.varve.jinja.python.Errors;
import dev.varve.jinja.python.JsonDump;
import dev.varve.jinja.python.Numbers;
import dev.varve.jinja.python.Sequences;
import dev.varve.jinja.python.Slices;
import dev.varve.jinja.python.Strings;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The filters that were made for HTML and URLs. Their results are ordinary strings. */
final class MarkupFilters {
    private MarkupFilters() {}

    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("'", "&#39;")
                .replace("\"", "&#34;");
    }

    /** Unlike the tojson function, the filter sorts keys and escapes what matters in HTML. */
    static String json(@Nullable Object value, @Nullable Object indent) {
        String margin = indent == null
                ? null
                : indent instanceof String text
                        ? text
                        : Strings.repeat(" ", Numbers.index(indent, "The indent of tojson"));
        return JsonDump.dumps(value, true, margin)
                .replace("<", "\\u003c")
                .replace(">", "\\u003e")
                .replace("&", "\\u0026")
                .replace("'", "\\u0027");
    }

    static String stripTags(String html) {
        String text = String.join(
                " ", Strings.split(html.replaceAll("(?s)<!--.*?-->", "").replaceAll("<[^>]*>", ""), null, -1));
        return Pattern.compile("&(#\\d{1,6}|#[xX]\\p{XDigit}{1,5}|\\w+);")
                .matcher(text)
                .replaceAll(entity -> Matcher.quoteReplacement(entity(entity.group(1))));
    }

    private static String entity(String name) {
        if (name.startsWith("#")) {
            boolean hexadecimal = !Character.isDigit(name.charAt(1));
            return Character.toString(Integer.parseInt(name.substring(hexadecimal ? 2 : 1), hexadecimal ? 16 : 10));
        }
        int known = List.of("amp", "lt", "gt", "quot", "apos", "nbsp").indexOf(name);
        return known < 0 ? "&" + name + ";" : String.valueOf("&<>\"'\240".charAt(known));
    }

    static String attributes(@Nullable Object value, boolean leadingSpace) {
        StringJoiner attributes = new StringJoiner(" ", leadingSpace ? " " : "", "").setEmptyValue("");
        for (Map.Entry<?, ?> entry : Dicts.require(value, "xmlattr").entrySet()) {
            String name = Values.str(entry.getKey());
            if (entry.getValue() == null || entry.getValue() instanceof Undefined) {
                continue;
            }
            if (name.matches("(?s).*[\\s/>=].*")) {
                throw Errors.value(Values.repr(name) + " cannot be the name of an attribute");
            }
            attributes.add(escape(name) + "=\"" + escape(Values.str(entry.getValue())) + "\"");
        }
        return attributes.toString();
    }

    static String urlEncode(@Nullable Object value) {
        if (value instanceof String || Sequences.elements(value) == null) {
            return quote(value, "/");
        }
        StringJoiner query = new StringJoiner("&");
        for (Object pair : value instanceof Map<?, ?> dict ? DictView.pairs(dict) : Values.iterate(value)) {
            List<@Nullable Object> parts = Sequences.unpack(pair, 2);
            query.add(quote(parts.get(0), " ") + "=" + quote(parts.get(1), " "));
        }
        return query.toString().replace(' ', '+');
    }

    private static String quote(@Nullable Object value, String alsoSafe) {
        StringBuilder quoted = new StringBuilder();
        for (byte b : Values.str(value).getBytes(StandardCharsets.UTF_8)) {
            boolean safe = b > 0 && (Character.isLetterOrDigit(b) || ("_.-~" + alsoSafe).indexOf(b) >= 0);
            quoted.append(
                    safe
                            ? String.valueOf((char) b)
                            : "%" + HexFormat.of().withUpperCase().toHexDigits(b));
        }
        return quoted.toString();
    }

    static String links(String text, Parameters given) {
        Set<String> relations = new TreeSet<>(Strings.split(
                given.string("rel", "") + " noopener" + (given.flag("nofollow", false) ? " nofollow" : ""), null, -1));
        String target = given.string("target", "");
        String attributes = " rel=\"" + escape(String.join(" ", relations)) + "\""
                + (target.isEmpty() ? "" : " target=\"" + escape(target) + "\"");
        long limit = given.integer("trim_url_limit", Long.MAX_VALUE);
        return Pattern.compile("(?<!\\S)((?:\\(|&lt;)*)(\\S+?)((?:[).,]|&gt;)*)(?!\\S)")
                .matcher(escape(text))
                .replaceAll(word -> Matcher.quoteReplacement(
                        word.group(1) + link(word.group(2), attributes, limit) + word.group(3)));
    }

    private static String link(String word, String attributes, long limit) {
        String host = "(https?://|www\\.)[\\w%.-]+|([\\w%-]{2,63}\\.)+(com|net|int|edu|gov|org|info|mil)";
        if (word.matches("(?i)(" + host + ")(:\\d{1,5})?([/?#]\\S*)?")) {
            String shown = word.length() > limit ? word.substring(0, Slices.clamp(limit, word.length())) + "..." : word;
            return "<a href=\"" + (word.matches("https?://.*") ? "" : "https://") + word + "\"" + attributes + ">"
                    + shown + "</a>";
        }
        String address = word.replaceFirst("^mailto:", "");
        return address.matches("[^:@]+@\\w[\\w.-]*\\.\\w+")
                ? "<a href=\"mailto:" + address + "\">" + address + "</a>"
                : word;
    }
}
