package dev.varve.jinja.python;

import dev.varve.jinja.Callable;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Limits;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Undefined;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How Python prints values. */
public final class Repr {
    private final StringBuilder text = new StringBuilder();
    private final IdentityHashMap<Object, Boolean> open = new IdentityHashMap<>();

    private Repr() {}

    public static String str(@Nullable Object value) {
        if (value instanceof Long || value instanceof BigDecimal || value instanceof Undefined) {
            return value.toString();
        }
        HostObject object = PythonObject.of(value);
        return object != null ? object.text() : of(value);
    }

    public static String of(@Nullable Object value) {
        if (!isContainer(value)) {
            return scalar(value);
        }
        Repr repr = new Repr();
        repr.append(value);
        return repr.text.toString();
    }

    /** A dict, a list or a set as Python would print a plain one, whatever else it may be. */
    public static String container(Object container) {
        Repr repr = new Repr();
        repr.appendContainer(container);
        return repr.text.toString();
    }

    private static boolean isContainer(@Nullable Object value) {
        return (value instanceof Collection || value instanceof Map) && !(value instanceof HostObject);
    }

    private static String scalar(@Nullable Object value) {
        if (value == null) {
            return "None";
        } else if (value instanceof String text) {
            return quote(text, false);
        } else if (value instanceof Boolean flag) {
            return flag ? "True" : "False";
        } else if (value instanceof BigDecimal) {
            return "Decimal('" + value + "')";
        } else if (value instanceof Number number) {
            return Numbers.isFloat(number) ? Floats.repr(number.doubleValue()) : number.toString();
        } else if (value instanceof byte[] bytes) {
            return "b" + quote(new String(bytes, StandardCharsets.ISO_8859_1), true);
        } else if (value instanceof Undefined) {
            return "Undefined";
        }
        HostObject object = PythonObject.of(value);
        return object != null ? object.repr() : "<" + typeName(value) + ">";
    }

    private void append(@Nullable Object value) {
        if (value != null && isContainer(value)) {
            appendContainer(value);
        } else {
            text.append(scalar(value));
        }
        Limits.checkText(text.length());
    }

    private void appendContainer(Object container) {
        if (container instanceof Set<?> set && set.isEmpty()) {
            text.append("set()");
            return;
        }
        String brackets = brackets(container);
        text.append(brackets.charAt(0));
        if (open.put(container, true) != null) {
            text.append("...");
        } else {
            appendElements(container);
            open.remove(container);
        }
        text.append(brackets.charAt(1));
    }

    public static String brackets(Object container) {
        return container instanceof Tuple ? "()" : container instanceof Set || container instanceof Map ? "{}" : "[]";
    }

    private void appendElements(Object container) {
        String separator = "";
        if (container instanceof Map<?, ?> dict) {
            for (Map.Entry<?, ?> entry : dict.entrySet()) {
                text.append(separator);
                append(entry.getKey());
                text.append(": ");
                append(entry.getValue());
                separator = ", ";
            }
            return;
        }
        for (Object element : (Collection<?>) container) {
            text.append(separator);
            append(element);
            separator = ", ";
        }
        if (container instanceof Tuple tuple && tuple.size() == 1) {
            text.append(',');
        }
    }

    private static String quote(String value, boolean asciiOnly) {
        char quote = value.indexOf('\'') >= 0 && value.indexOf('"') < 0 ? '"' : '\'';
        StringBuilder quoted = new StringBuilder().append(quote);
        for (int c : Strings.codePoints(value)) {
            int named = "\n\r\t".indexOf(c);
            if (c == quote || c == '\\') {
                quoted.append('\\').append((char) c);
            } else if (named >= 0) {
                quoted.append('\\').append("nrt".charAt(named));
            } else if (Strings.isPrintable(c) && (c < 0x80 || !asciiOnly)) {
                quoted.appendCodePoint(c);
            } else {
                quoted.append(Escapes.encode(c));
            }
        }
        return quoted.append(quote).toString();
    }

    /** Python's {@code ascii}. */
    static String ascii(@Nullable Object value) {
        StringBuilder ascii = new StringBuilder();
        for (int c : Strings.codePoints(of(value))) {
            ascii.append(c < 0x80 ? Character.toString(c) : Escapes.encode(c));
        }
        return ascii.toString();
    }

    public static String typeName(@Nullable Object value) {
        HostObject object = PythonObject.of(value);
        if (object != null) {
            return object.typeName();
        } else if (value instanceof Number) {
            return value instanceof BigDecimal ? "Decimal" : Numbers.isFloat(value) ? "float" : "int";
        } else if (value instanceof Collection) {
            return value instanceof Tuple ? "tuple" : value instanceof Set ? "set" : "list";
        } else if (value instanceof Map) {
            return "dict";
        } else if (value instanceof String) {
            return "str";
        } else if (value instanceof Boolean) {
            return "bool";
        } else if (value instanceof byte[]) {
            return "bytes";
        } else if (value instanceof Undefined) {
            return "Undefined";
        }
        return value == null ? "None" : value instanceof Callable ? "function" : "object";
    }
}
