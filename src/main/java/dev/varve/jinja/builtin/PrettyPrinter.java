package dev.varve.jinja.builtin;

import dev.varve.jinja.Tuple;
import dev.varve.jinja.Values;
import dev.varve.jinja.python.LazyIterator;
import dev.varve.jinja.python.Numbers;
import dev.varve.jinja.python.Ordering;
import dev.varve.jinja.python.Repr;
import dev.varve.jinja.python.Sequences;
import dev.varve.jinja.python.Strings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The pprint filter: keys in order, and one element a line wherever a container is too long for one. */
final class PrettyPrinter {
    private static final int WIDTH = 80;

    private PrettyPrinter() {}

    static String print(@Nullable Object value) {
        return print(withSortedKeys(value), 0, 0);
    }

    private static @Nullable Object withSortedKeys(@Nullable Object value) {
        if (value instanceof Map<?, ?> dict) {
            Map<@Nullable Object, @Nullable Object> sorted = new LinkedHashMap<>();
            for (Object key : Ordering.sorted(new ArrayList<>(dict.keySet()), PrettyPrinter::rank, false)) {
                sorted.put(key, withSortedKeys(dict.get(key)));
            }
            return sorted;
        }
        if (value instanceof List<?> list) {
            List<@Nullable Object> copy =
                    Sequences.drain(LazyIterator.map(list.iterator(), PrettyPrinter::withSortedKeys));
            return list instanceof Tuple ? Tuple.copyOf(copy) : copy;
        }
        return value;
    }

    /** Keys of different types are ordered by type. */
    private static Tuple rank(@Nullable Object key) {
        return Tuple.of(Numbers.of(key) != null ? "int" : Values.typeName(key), key);
    }

    /** {@code trailing} is the room to leave for the brackets and comma that will follow. */
    private static String print(@Nullable Object value, int column, int trailing) {
        String flat = Values.repr(value);
        if (Strings.length(flat) <= WIDTH - column - trailing) {
            return flat;
        } else if (value instanceof String text) {
            return string(text, column, trailing);
        } else if (!(value instanceof Map || value instanceof Collection)) {
            return flat;
        }
        String brackets = Repr.brackets(value);
        String closer = (value instanceof Tuple tuple && tuple.size() == 1 ? "," : "") + brackets.charAt(1);
        StringJoiner lines = new StringJoiner(",\n" + " ".repeat(column + 1), brackets.substring(0, 1), closer);
        for (Iterator<?> elements = Values.iterate(value).iterator(); elements.hasNext(); ) {
            Object element = elements.next();
            int room = elements.hasNext() ? 1 : trailing + closer.length();
            String label = value instanceof Map ? Values.repr(element) + ": " : "";
            lines.add(label
                    + print(
                            value instanceof Map<?, ?> dict ? dict.get(element) : element,
                            column + 1 + Strings.length(label),
                            room));
        }
        return lines.toString();
    }

    /** A long string becomes adjacent literals, broken after spaces, and in brackets if it stands alone. */
    private static String string(String text, int column, int trailing) {
        int brackets = column == 0 ? 1 : 0;
        List<String> literals = new ArrayList<>();
        String[] words = text.split("(?<=\\n)|(?<=\\s)(?=\\S)");
        String current = "";
        for (int i = 0; i < words.length; i++) {
            int room = WIDTH - column - brackets - (i == words.length - 1 ? trailing + brackets : 0);
            if (!current.isEmpty()
                    && (current.endsWith("\n") || Strings.length(Values.repr(current + words[i])) > room)) {
                literals.add(Values.repr(current));
                current = "";
            }
            current += words[i];
        }
        literals.add(Values.repr(current));
        String joined = String.join("\n" + " ".repeat(column + brackets), literals);
        return brackets == 1 && literals.size() > 1 ? "(" + joined + ")" : joined;
    }
}
