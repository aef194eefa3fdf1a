package dev.varve.jinja.builtin;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Limits;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import dev.varve.jinja.python.Errors;
import dev.varve.jinja.python.Key;
import dev.varve.jinja.python.LazyIterator;
import dev.varve.jinja.python.Operator;
import dev.varve.jinja.python.Operators;
import dev.varve.jinja.python.Sequences;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** The filters that walk a sequence. As in Jinja, those that give a sequence give a generator. */
final class SequenceFilters {
    private SequenceFilters() {}

    static @Nullable Object apply(String name, @Nullable Object value, Arguments arguments) {
        return switch (name) {
            case "join" -> join(value, arguments.bind(name, "d", "attribute"));
            case "sum" -> sum(value, arguments.bind(name, "attribute", "start"));
            case "batch" -> batch(Values.list(value), arguments.bind(name, "linecount", "fill_with"));
            case "slice" -> slice(Values.list(value), arguments.bind(name, "slices", "fill_with"));
            case "map" -> LazyIterator.map(elementsOrNone(value), mapping(arguments));
            default -> select(name, value, arguments);
        };
    }

    static @Nullable Object pick(String name, @Nullable Object value) {
        if (name.equals("first")) {
            Iterator<?> elements = Values.iterate(value).iterator();
            return elements.hasNext() ? elements.next() : empty(name);
        }
        int length = Sequences.length(value);
        if (length == 0) {
            return empty(name);
        }
        return Values.list(value)
                .get(
                        name.equals("last")
                                ? length - 1
                                : ThreadLocalRandom.current().nextInt(length));
    }

    static Undefined empty(String filter) {
        return Undefined.because("The " + filter + " filter was given an empty sequence");
    }

    static Object reverse(@Nullable Object value) {
        if (value instanceof String text) {
            return new StringBuilder(text).reverse().toString();
        }
        List<@Nullable Object> reversed = Values.list(value);
        Collections.reverse(reversed);
        return value instanceof LazyIterator || value instanceof Set ? reversed : LazyIterator.of(reversed);
    }

    private static String join(@Nullable Object value, Parameters given) {
        Key path = new AttributePath(given.get("attribute", null), null, false);
        StringJoiner joined = new StringJoiner(Values.str(given.get("d", "")));
        for (Object element : Values.iterate(value)) {
            Limits.checkText(joined.add(Values.str(path.of(element))).length());
        }
        return joined.toString();
    }

    private static @Nullable Object sum(@Nullable Object value, Parameters given) {
        Key path = new AttributePath(given.get("attribute", null), null, false);
        Object total = given.get("start", 0L);
        for (Object element : Values.iterate(value)) {
            total = Operators.apply(Operator.ADD, total, path.of(element));
        }
        return total;
    }

    private static LazyIterator batch(List<?> elements, Parameters given) {
        int size = positive(given, "linecount");
        List<List<@Nullable Object>> batches = new ArrayList<>();
        for (int start = 0; start < elements.size(); start += size) {
            batches.add(filled(elements.subList(start, Math.min(elements.size(), start + size)), size, given));
        }
        return LazyIterator.of(batches);
    }

    private static LazyIterator slice(List<?> elements, Parameters given) {
        int count = positive(given, "slices");
        int size = elements.size() / count;
        int longer = elements.size() % count;
        List<List<@Nullable Object>> slices = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int start = i * size + Math.min(i, longer);
            slices.add(filled(elements.subList(start, start + size + (i < longer ? 1 : 0)), size + 1, given));
        }
        return LazyIterator.of(slices);
    }

    private static int positive(Parameters given, String name) {
        long count = given.integer(name);
        if (count <= 0) {
            throw Errors.value("'" + name + "' must be positive");
        }
        Limits.checkElements((double) count);
        return (int) count;
    }

    private static List<@Nullable Object> filled(List<?> part, int size, Parameters given) {
        List<@Nullable Object> filled = new ArrayList<>(part);
        Object filler = given.get("fill_with", null);
        if (filler != null) {
            filled.addAll(Collections.nCopies(size - part.size(), filler));
        }
        return filled;
    }

    private static Key mapping(Arguments arguments) {
        if (arguments.positional().isEmpty()) {
            Parameters given = arguments.bind("map", "attribute", "default");
            return new AttributePath(given.get("attribute"), given.get("default", null), false);
        }
        String filter = Values.str(arguments.positional().get(0));
        Arguments rest = after(1, arguments);
        return element -> Filters.apply(filter, element, rest);
    }

    private static LazyIterator select(String name, @Nullable Object value, Arguments arguments) {
        List<@Nullable Object> positional = arguments.positional();
        int testIndex = name.endsWith("attr") ? 1 : 0;
        if (positional.size() < testIndex) {
            throw TemplateErrorCode.TEMPLATE_ARGUMENTS.error("The " + name + " filter needs the name of an attribute");
        }
        Key path = new AttributePath(testIndex == 0 ? null : positional.get(0), null, false);
        String test = positional.size() > testIndex ? Values.str(positional.get(testIndex)) : null;
        Arguments rest = after(Math.min(testIndex + 1, positional.size()), arguments);
        boolean wanted = name.startsWith("select");
        return LazyIterator.filter(elementsOrNone(value), element -> {
            Object subject = path.of(element);
            return wanted == (test == null ? Values.isTrue(subject) : Checks.apply(test, subject, rest));
        });
    }

    /** These filters take any false value, such as None, for an empty sequence. */
    private static Iterator<?> elementsOrNone(@Nullable Object value) {
        return Values.isTrue(value) ? Values.iterate(value).iterator() : Collections.emptyIterator();
    }

    private static Arguments after(int count, Arguments arguments) {
        return new Arguments(
                arguments.positional().subList(count, arguments.positional().size()), arguments.keywords());
    }
}
