package dev.varve.engine.context.table;

import dev.varve.diagnostic.Suggestions;
import dev.varve.format.Plain;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Callable;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.TemplateErrorCode;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The methods that make one table from another. */
record TableReshaping(TableObject table) {
    @Nullable
    Object run(String method, Arguments arguments) {
        return switch (method) {
            case "rename" -> rename(arguments.bind(method, "column_names").get("column_names"));
            case "select" -> select(Plain.list(arguments.bind(method, "key").get("key")));
            case "exclude" -> {
                List<Object> kept = new ArrayList<>(table.columnNames());
                kept.removeAll(Plain.list(arguments.bind(method, "key").get("key")));
                yield select(kept);
            }
            case "limit" -> limit(arguments.bind(method, "start_or_stop", "stop", "step"));
            case "order_by" -> orderBy(arguments.bind(method, "key", "reverse"));
            case "distinct" ->
                withRows(groups(arguments.bind(method, "key").get("key", null)).values().stream()
                        .map(group -> group.get(0))
                        .toList());
            case "group_by" -> groupBy(arguments.bind(method, "key", "key_name").get("key"));
            case "where" -> withRows(passing(arguments.bind(method, "test")));
            default ->
                passing(arguments.bind(method, "test")).stream().findFirst().orElse(null);
        };
    }

    /** Takes the new names in order, or a mapping from old names to new. */
    private TableObject rename(@Nullable Object replacements) {
        List<String> names = table.columnNames();
        if (replacements instanceof Map<?, ?> byName) {
            names.replaceAll(name -> byName.containsKey(name) ? Values.str(byName.get(name)) : name);
        } else {
            List<@Nullable Object> inOrder = Values.list(replacements);
            for (int i = 0; i < Math.min(names.size(), inOrder.size()); i++) {
                names.set(i, Values.str(inOrder.get(i)));
            }
        }
        return new TableObject(names, table.rows(), table.output());
    }

    private TableObject select(List<Object> wanted) {
        List<String> all = table.columnNames();
        List<String> names = wanted.stream().map(key -> all.get(placeOf(key))).toList();
        Function<KeyedSequence, Tuple> cells = cells(wanted);
        return new TableObject(names, table.keyedRows().stream().map(cells).toList(), table.output());
    }

    private TableObject limit(Parameters range) {
        int size = table.keyedRows().size();
        boolean hasStop = range.get("stop", null) != null;
        long start = within(hasStop ? range.integer("start_or_stop", 0) : 0, size);
        long stop = within(range.integer(hasStop ? "stop" : "start_or_stop", size), size);
        long step = Math.max(1, range.integer("step", 1));
        List<KeyedSequence> rows = new ArrayList<>();
        for (long i = start; i < stop; i += step) {
            rows.add(table.keyedRows().get((int) i));
        }
        return withRows(rows);
    }

    private static long within(long index, int size) {
        return Math.max(0, Math.min(size, index < 0 ? index + size : index));
    }

    private TableObject orderBy(Parameters given) {
        Comparator<KeyedSequence> order = Plain.list(given.get("key")).stream()
                .map(key -> Comparator.comparing(keyOf(key), TableColumn.NULLS_LAST))
                .reduce(Comparator::thenComparing)
                .orElseThrow(() -> given.mismatch("key", "a column or a list of columns", null));
        return withRows(table.keyedRows().stream()
                .sorted(given.flag("reverse", false) ? order.reversed() : order)
                .toList());
    }

    private KeyedSequence groupBy(@Nullable Object key) {
        Map<@Nullable Object, List<KeyedSequence>> groups = groups(key);
        return new KeyedSequence(
                "TableSet",
                Keys.of(groups.keySet()),
                Tuple.copyOf(groups.values().stream().map(this::withRows).toList()));
    }

    private Map<@Nullable Object, List<KeyedSequence>> groups(@Nullable Object key) {
        Function<KeyedSequence, ?> keyOf = keyOf(key);
        Map<@Nullable Object, List<KeyedSequence>> groups = new LinkedHashMap<>();
        for (KeyedSequence row : table.keyedRows()) {
            groups.computeIfAbsent(keyOf.apply(row), unseen -> new ArrayList<>())
                    .add(row);
        }
        return groups;
    }

    private List<KeyedSequence> passing(Parameters given) {
        Callable test = given.get("test", Callable.class, "a macro");
        return table.keyedRows().stream()
                .filter(row -> Values.isTrue(test.call(Arguments.of(row))))
                .toList();
    }

    /** A key is a column, a list of columns, a macro that takes a row, or None for the whole row. */
    private Function<KeyedSequence, ?> keyOf(@Nullable Object key) {
        if (key == null) {
            return KeyedSequence::values;
        }
        if (key instanceof Callable macro) {
            return row -> macro.call(Arguments.of(row));
        }
        if (key instanceof List<?> columns) {
            return cells(columns);
        }
        int place = placeOf(key);
        return row -> row.values().get(place);
    }

    private Function<KeyedSequence, Tuple> cells(List<?> columns) {
        List<Integer> places = columns.stream().map(this::placeOf).toList();
        return row -> Tuple.copyOf(places.stream().map(row.values()::get).toList());
    }

    private int placeOf(Object column) {
        List<String> names = table.columnNames();
        long place = column instanceof Long index ? index : names.indexOf(Values.str(column));
        if (place < 0 || place >= names.size()) {
            throw TemplateErrorCode.TEMPLATE_VALUE.error(
                    "The table has no column " + Values.repr(column),
                    Suggestions.hint(Values.str(column), names, "Its columns are " + names + "."));
        }
        return (int) place;
    }

    private TableObject withRows(List<KeyedSequence> rows) {
        return new TableObject(
                table.columnNames(), rows.stream().map(KeyedSequence::values).toList(), table.output());
    }
}
