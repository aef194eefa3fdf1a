package dev.varve.jinja.python;

import dev.varve.jinja.Limits;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Python's {@code json.dumps}, whose exact text ends up in SQL and in hashes. */
public final class JsonDump {
    private final StringBuilder text = new StringBuilder();
    private final boolean sortKeys;
    private final @Nullable String indent;

    private JsonDump(boolean sortKeys, @Nullable String indent) {
        this.sortKeys = sortKeys;
        this.indent = indent;
    }

    /** On one line if {@code indent} is null. */
    public static String dumps(@Nullable Object value, boolean sortKeys, @Nullable String indent) {
        JsonDump dump = new JsonDump(sortKeys, indent);
        dump.append(value, 0);
        return dump.text.toString();
    }

    private void append(@Nullable Object value, int depth) {
        if (value instanceof String string) {
            appendString(string);
        } else if (value instanceof Map<?, ?> dict) {
            appendAll(sortKeys ? Ordering.sortedEntries(dict) : dict.entrySet(), "{}", depth);
        } else if (value instanceof List<?> list) {
            appendAll(list, "[]", depth);
        } else if (value instanceof Map.Entry<?, ?> entry) {
            appendString(entry.getKey() instanceof String key ? key : scalar(entry.getKey()));
            text.append(": ");
            append(entry.getValue(), depth);
        } else {
            text.append(scalar(value));
        }
        Limits.checkText(text.length());
    }

    private static String scalar(@Nullable Object value) {
        if (value instanceof Number number && Numbers.isFloat(number) && Numbers.isFinite(number)) {
            return Floats.repr(number.doubleValue());
        }
        if (value == null || value instanceof Boolean || Numbers.isInteger(value) || Numbers.isFloat(value)) {
            return String.valueOf(value);
        }
        throw Errors.needs("JSON", "strings, ints, floats, booleans, lists and dicts", value);
    }

    private void appendAll(Collection<?> elements, String brackets, int depth) {
        text.append(brackets.charAt(0));
        String separator = "";
        for (Object element : elements) {
            text.append(separator).append(lineBreak(depth + 1));
            append(element, depth + 1);
            separator = indent == null ? ", " : ",";
        }
        text.append(elements.isEmpty() ? "" : lineBreak(depth)).append(brackets.charAt(1));
    }

    private String lineBreak(int depth) {
        return indent == null ? "" : "\n" + Strings.repeat(indent, depth);
    }

    private void appendString(String value) {
        text.append('"');
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            int named = "\"\\\n\r\t\b\f".indexOf(c);
            if (named >= 0) {
                text.append('\\').append("\"\\nrtbf".charAt(named));
            } else if (c < ' ' || c > '~') {
                text.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                text.append(c);
            }
        }
        text.append('"');
    }
}
