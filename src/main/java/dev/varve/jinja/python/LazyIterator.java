package dev.varve.jinja.python;

import dev.varve.jinja.HostObject;
import dev.varve.jinja.Limits;
import dev.varve.jinja.Meter;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Values;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** A Python iterator or generator: it can be walked once, has no length, and is true even when empty. */
public final class LazyIterator implements HostObject, Iterator<@Nullable Object> {
    /** What a {@link Producer} gives when it has no more. */
    public static final Object END = new Object();

    /** Gives the next element, or {@link #END}. */
    public interface Producer {
        @Nullable
        Object produce();
    }

    /** Decides whether an element is kept. */
    public interface Condition {
        boolean holds(@Nullable Object element);
    }

    private final Producer producer;
    private @Nullable Object next;
    private final Meter meter = Meter.current();
    private boolean nextIsRead;
    private long produced;

    public LazyIterator(Producer producer) {
        this.producer = producer;
    }

    public static LazyIterator of(Iterable<?> elements) {
        return map(elements.iterator(), element -> element);
    }

    public static LazyIterator map(Iterator<?> source, Key function) {
        return new LazyIterator(() -> source.hasNext() ? function.of(source.next()) : END);
    }

    public static LazyIterator filter(Iterator<?> source, Condition condition) {
        return new LazyIterator(() -> {
            while (source.hasNext()) {
                Object element = source.next();
                if (condition.holds(element)) {
                    return element;
                }
            }
            return END;
        });
    }

    /** Python's {@code zip}. */
    public static LazyIterator zip(List<?> iterables) {
        List<Iterator<?>> sources = iterators(iterables);
        return new LazyIterator(() -> {
            List<@Nullable Object> row = new ArrayList<>();
            for (Iterator<?> source : sources) {
                if (!source.hasNext()) {
                    return END;
                }
                row.add(source.next());
            }
            return row.isEmpty() ? END : Tuple.copyOf(row);
        });
    }

    static List<Iterator<?>> iterators(List<?> iterables) {
        List<Iterator<?>> iterators = new ArrayList<>();
        for (Object iterable : iterables) {
            iterators.add(Values.iterate(iterable).iterator());
        }
        return iterators;
    }

    @Override
    public boolean hasNext() {
        if (!nextIsRead) {
            meter.spend(1);
            Limits.checkElements((double) produced++);
            next = producer.produce();
            nextIsRead = true;
        }
        return next != END;
    }

    @Override
    public @Nullable Object next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        nextIsRead = false;
        return next;
    }

    @Override
    public String typeName() {
        return "generator";
    }

    @Override
    public Iterable<@Nullable Object> elements() {
        return () -> this;
    }

    @Override
    public @Nullable Object plain() {
        return Values.plain(Sequences.drain(this));
    }

    @Override
    public String repr() {
        return "<generator object>";
    }
}
