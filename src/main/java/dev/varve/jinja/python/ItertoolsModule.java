package dev.varve.jinja.python;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Limits;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Values;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code modules.itertools}: the functions of Python's module that dbt offers. */
public final class ItertoolsModule implements HostObject {
    @Override
    public String typeName() {
        return "module";
    }

    @Override
    public Set<String> methods() {
        return Set.of(
                "accumulate",
                "chain",
                "combinations",
                "combinations_with_replacement",
                "compress",
                "count",
                "cycle",
                "islice",
                "permutations",
                "product",
                "repeat",
                "starmap",
                "tee",
                "zip_longest");
    }

    @Override
    public Object invoke(String function, Arguments arguments) {
        Arguments keywords = new Arguments(List.of(), arguments.keywords());
        return switch (function) {
            case "count" -> count(arguments.bind(function, "start", "step"));
            case "cycle" -> cycle(Values.list(arguments.only(function)));
            case "repeat" -> repeat(arguments.bind(function, "object", "times"));
            case "accumulate" -> accumulate(arguments.bind(function, "iterable", "func", "initial"));
            case "chain" -> chain(LazyIterator.iterators(arguments.positional()));
            case "compress" -> compress(arguments.bind(function, "data", "selectors"));
            case "islice" -> slice(arguments.bind(function, "iterable", "start", "stop", "step"));
            case "starmap" -> starMap(arguments.bind(function, "function", "iterable"));
            case "tee" -> tee(arguments.bind(function, "iterable", "n"));
            case "zip_longest" ->
                zipLongest(
                        LazyIterator.iterators(arguments.positional()),
                        keywords.bind(function, "fillvalue").get("fillvalue", null));
            case "product" ->
                Selections.product(
                        arguments.positional(),
                        keywords.bind(function, "repeat").integer("repeat", 1));
            default -> Selections.of(function, arguments.bind(function, "iterable", "r"));
        };
    }

    private static LazyIterator count(Parameters given) {
        Number start = Numbers.require(given.get("start", 0L), "count()");
        Number step = Numbers.require(given.get("step", 1L), "count()");
        Iterator<Number> numbers = Stream.iterate(start, number -> Arithmetic.apply(Operator.ADD, number, step))
                .iterator();
        return new LazyIterator(numbers::next);
    }

    private static LazyIterator cycle(List<?> elements) {
        long[] position = {0};
        return new LazyIterator(
                () -> elements.isEmpty() ? LazyIterator.END : elements.get((int) (position[0]++ % elements.size())));
    }

    private static LazyIterator repeat(Parameters given) {
        Object element = given.get("object");
        long[] remaining = {given.integer("times", Long.MAX_VALUE)};
        return new LazyIterator(() -> remaining[0]-- > 0 ? element : LazyIterator.END);
    }

    private static LazyIterator accumulate(Parameters given) {
        Object function = given.get("func", null);
        List<?> initial = given.get("initial", null) == null ? List.of() : Tuple.of(given.get("initial"));
        List<@Nullable Object> total = new ArrayList<>();
        return LazyIterator.map(chain(LazyIterator.iterators(Tuple.of(initial, given.get("iterable")))), element -> {
            if (total.isEmpty()) {
                total.add(element);
            } else {
                total.set(
                        0,
                        function == null
                                ? Operators.apply(Operator.ADD, total.get(0), element)
                                : Values.call(function, Arguments.of(total.get(0), element)));
            }
            return total.get(0);
        });
    }

    private static LazyIterator chain(List<Iterator<?>> sources) {
        Deque<Iterator<?>> remaining = new ArrayDeque<>(sources);
        return new LazyIterator(() -> {
            while (!remaining.isEmpty() && !remaining.getFirst().hasNext()) {
                remaining.removeFirst();
            }
            return remaining.isEmpty() ? LazyIterator.END : remaining.getFirst().next();
        });
    }

    private static LazyIterator compress(Parameters given) {
        LazyIterator pairs = LazyIterator.zip(Tuple.of(given.get("data"), given.get("selectors")));
        return LazyIterator.map(
                LazyIterator.filter(pairs, pair -> Values.isTrue(Values.item(pair, 1L))),
                pair -> Values.item(pair, 0L));
    }

    private static LazyIterator slice(Parameters given) {
        Iterator<?> source = Values.iterate(given.get("iterable")).iterator();
        long start = given.has("stop") ? given.integer("start", 0) : 0;
        long stop = given.integer(given.has("stop") ? "stop" : "start", Long.MAX_VALUE);
        long step = given.integer("step", 1);
        if (start < 0 || stop < 0 || step <= 0) {
            throw Errors.value("islice() takes no negative bounds, and a positive step");
        }
        long[] read = {0};
        return new LazyIterator(() -> {
            while (read[0] < stop && source.hasNext()) {
                Object element = source.next();
                long offset = read[0]++ - start;
                if (offset >= 0 && offset % step == 0) {
                    return element;
                }
            }
            return LazyIterator.END;
        });
    }

    private static LazyIterator starMap(Parameters given) {
        Object function = given.get("function");
        return LazyIterator.map(
                Values.iterate(given.get("iterable")).iterator(),
                row -> Values.call(function, new Arguments(Values.list(row), Map.of())));
    }

    private static Tuple tee(Parameters given) {
        List<@Nullable Object> elements = Values.list(given.get("iterable"));
        List<LazyIterator> copies = new ArrayList<>();
        Limits.checkElements((double) given.integer("n", 2));
        while (copies.size() < given.integer("n", 2)) {
            copies.add(LazyIterator.of(elements));
        }
        return Tuple.copyOf(copies);
    }

    private static LazyIterator zipLongest(List<Iterator<?>> sources, @Nullable Object filler) {
        return new LazyIterator(() -> {
            List<@Nullable Object> row = new ArrayList<>();
            boolean any = false;
            for (Iterator<?> source : sources) {
                any |= source.hasNext();
                row.add(source.hasNext() ? source.next() : filler);
            }
            return any ? Tuple.copyOf(row) : LazyIterator.END;
        });
    }
}
