package dev.varve.jinja.python;

import dev.varve.jinja.Limits;
import dev.varve.jinja.Meter;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The products, permutations and combinations of itertools: each picks one element from each of its pools. */
final class Selections {
    private final String function;
    private final List<? extends List<?>> pools;
    private final int[] picks;
    private final List<Tuple> results = new ArrayList<>();

    private Selections(String function, List<? extends List<?>> pools) {
        this.function = function;
        this.pools = pools;
        this.picks = new int[pools.size()];
    }

    static LazyIterator product(List<?> iterables, long repeat) {
        List<List<?>> once = new ArrayList<>();
        for (Object iterable : iterables) {
            once.add(Values.list(iterable));
        }
        List<List<?>> pools = new ArrayList<>();
        for (int i = count(repeat); i > 0; i--) {
            pools.addAll(once);
        }
        return new Selections("product", pools).all();
    }

    static LazyIterator of(String function, Parameters given) {
        List<?> pool = Values.list(given.get("iterable"));
        int size = count(function.equals("permutations") ? given.integer("r", pool.size()) : given.integer("r"));
        boolean impossible = size > pool.size() && !function.endsWith("replacement");
        return impossible
                ? LazyIterator.of(List.of())
                : new Selections(function, Collections.nCopies(size, pool)).all();
    }

    private static int count(long count) {
        if (count < 0) {
            throw Errors.value("The number of elements to pick cannot be negative");
        }
        Limits.checkElements((double) count);
        return (int) count;
    }

    private LazyIterator all() {
        pick(0);
        return LazyIterator.of(results);
    }

    private void pick(int place) {
        Meter.current().spend(1 + (place < picks.length ? pools.get(place).size() : 0));
        if (place == picks.length) {
            List<@Nullable Object> picked = new ArrayList<>(picks.length);
            for (int i = 0; i < picks.length; i++) {
                picked.add(pools.get(i).get(picks[i]));
            }
            results.add(Tuple.copyOf(picked));
            Limits.checkElements((double) results.size() * picks.length);
            return;
        }
        // A combination must leave enough elements for the places after this one.
        int end = pools.get(place).size() - (function.equals("combinations") ? picks.length - place - 1 : 0);
        for (int index = 0; index < end; index++) {
            if (allows(place, index)) {
                picks[place] = index;
                pick(place + 1);
            }
        }
    }

    private boolean allows(int place, int index) {
        return place == 0
                || switch (function) {
                    case "combinations" -> index > picks[place - 1];
                    case "combinations_with_replacement" -> index >= picks[place - 1];
                    case "permutations" -> Arrays.stream(picks, 0, place).noneMatch(pick -> pick == index);
                    default -> true;
                };
    }
}
