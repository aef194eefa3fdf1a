package dev.varve.jinja.python;

import dev.varve.jinja.HostObject;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Values;
import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@code keys()}, {@code values()} and {@code items()} give: a view that follows its dict. */
public final class DictView implements HostObject {
    private final Map<?, ?> dict;
    private final String method;

    DictView(Map<?, ?> dict, String method) {
        this.dict = dict;
        this.method = method;
    }

    public static List<Tuple> pairs(Map<?, ?> dict) {
        List<Tuple> pairs = new ArrayList<>(dict.size());
        for (Map.Entry<?, ?> entry : dict.entrySet()) {
            pairs.add(Tuple.of(entry.getKey(), entry.getValue()));
        }
        return pairs;
    }

    /** Keys and items compare and subtract as sets do; values do not, and give null. */
    @Nullable
    Set<?> asSet() {
        return method.equals("values") ? null : new LinkedHashSet<>(elements());
    }

    @Override
    public String typeName() {
        return "dict_" + method;
    }

    @Override
    public Collection<?> elements() {
        return switch (method) {
            case "keys" -> dict.keySet();
            case "values" -> dict.values();
            default -> new Items();
        };
    }

    @Override
    public int length() {
        return dict.size();
    }

    @Override
    public boolean has(@Nullable Object value) {
        return method.equals("keys") ? Sequences.contains(dict, value) : HostObject.super.has(value);
    }

    @Override
    public @Nullable Object plain() {
        return Values.plain(elements());
    }

    @Override
    public String repr() {
        return typeName() + "(" + Values.repr(new ArrayList<>(elements())) + ")";
    }

    /** Makes each pair when it is reached, so that a loop sees the values that its body changes. */
    private final class Items extends AbstractCollection<@Nullable Object> {
        @Override
        public Iterator<@Nullable Object> iterator() {
            Iterator<? extends Map.Entry<?, ?>> entries = dict.entrySet().iterator();
            return new LazyIterator(() -> {
                Map.Entry<?, ?> entry = entries.hasNext() ? entries.next() : null;
                return entry == null ? LazyIterator.END : Tuple.of(entry.getKey(), entry.getValue());
            });
        }

        @Override
        public int size() {
            return dict.size();
        }
    }
}
