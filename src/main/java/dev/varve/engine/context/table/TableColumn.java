package dev.varve.engine.context.table;

import dev.varve.jinja.Arguments;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Undefined;
import dev.varve.jinja.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One column of a table, with all its values. */
final class TableColumn extends KeyedSequence {
    static final Comparator<@Nullable Object> NULLS_LAST = Comparator.nullsLast(Values::compare);

    private static final Set<String> METHODS =
            Set.of("values", "values_distinct", "values_sorted", "values_without_nulls", "values_without_nulls_sorted");

    private final int index;
    private final String name;
    private final DataType type;

    TableColumn(int index, String name, Tuple values) {
        super("Column", Keys.NONE, values);
        this.index = index;
        this.name = name;
        this.type = DataType.of(values);
    }

    String name() {
        return name;
    }

    DataType type() {
        return type;
    }

    @Override
    public Object attribute(String attribute) {
        return switch (attribute) {
            case "name" -> name;
            case "index" -> (long) index;
            case "data_type" -> type;
            default -> Undefined.MISSING;
        };
    }

    @Override
    public Set<String> methods() {
        return METHODS;
    }

    @Override
    public Object invoke(String method, Arguments arguments) {
        if (method.equals("values")) {
            return values();
        }
        List<@Nullable Object> chosen =
                new ArrayList<>(method.endsWith("distinct") ? new LinkedHashSet<>(values()) : values());
        if (method.contains("without_nulls")) {
            chosen.removeIf(Objects::isNull);
        }
        if (method.endsWith("sorted")) {
            chosen.sort(NULLS_LAST);
            return chosen;
        }
        return Tuple.copyOf(chosen);
    }
}
