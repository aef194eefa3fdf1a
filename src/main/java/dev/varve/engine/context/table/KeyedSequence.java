package dev.varve.engine.context.table;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Values that are read by place or by key, and looped over like a list: a row, or a table's rows or columns. */
class KeyedSequence implements HostObject {
    private static final Set<String> METHODS = Set.of("dict", "get", "items", "keys", "values");

    private final String typeName;
    private final Keys keys;
    private final Tuple values;

    KeyedSequence(String typeName, Keys keys, Tuple values) {
        this.typeName = typeName;
        this.keys = keys;
        this.values = values;
    }

    final Tuple values() {
        return values;
    }

    final Map<@Nullable Object, @Nullable Object> toMap() {
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        for (Object key : keys.all()) {
            map.put(key, values.get(map.size()));
        }
        return map;
    }

    @Override
    public final String typeName() {
        return typeName;
    }

    @Override
    public final @Nullable Object item(@Nullable Object key) {
        long place = key instanceof Long index ? (index < 0 ? index + values.size() : index) : keys.placeOf(key);
        return place >= 0 && place < values.size() ? values.get((int) place) : Undefined.MISSING;
    }

    @Override
    public final Iterable<?> elements() {
        return values;
    }

    @Override
    public Set<String> methods() {
        return METHODS;
    }

    @Override
    public @Nullable Object invoke(String method, Arguments arguments) {
        return switch (method) {
            case "values" -> values;
            case "keys" -> keys.all();
            case "dict" -> toMap();
            case "items" -> items();
            case "get" -> {
                Parameters given = arguments.bind(method, "key", "default");
                int place = keys.placeOf(given.get("key"));
                yield place < 0 ? given.get("default", null) : values.get(place);
            }
            default -> throw TemplateErrorCode.TEMPLATE_UNDEFINED.error(typeName + " has no method " + method);
        };
    }

    private Tuple items() {
        List<Tuple> items = new ArrayList<>();
        toMap().forEach((key, value) -> items.add(Tuple.of(key, value)));
        return Tuple.copyOf(items);
    }

    @Override
    public final String repr() {
        return "<agate." + typeName + ": " + Values.repr(values) + ">";
    }

    @Override
    public final boolean isEqualTo(@Nullable Object other) {
        Object others = other instanceof KeyedSequence sequence ? sequence.values : other;
        return others instanceof List<?> list && Values.equal(values, Tuple.copyOf(list));
    }
}
