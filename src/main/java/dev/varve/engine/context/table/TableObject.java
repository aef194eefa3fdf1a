package dev.varve.engine.context.table;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.HostObject;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Undefined;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rows that a query gave to a template. It is immutable. */
public final class TableObject implements HostObject {
    private static final Set<String> METHODS = Set.of(
            "aggregate",
            "compute",
            "distinct",
            "exclude",
            "find",
            "group_by",
            "join",
            "limit",
            "order_by",
            "pivot",
            "print_csv",
            "print_json",
            "print_structure",
            "print_table",
            "rename",
            "select",
            "to_csv",
            "to_json",
            "where");

    private final TableOutput output;
    private final Keys names;
    private final List<KeyedSequence> rows = new ArrayList<>();
    private final KeyedSequence rowSequence;
    private volatile @Nullable List<TableColumn> columns;

    /** Takes rows of plain values, as the warehouse gives them. */
    public TableObject(List<String> columnNames, List<? extends List<?>> rows, TableOutput output) {
        this.output = output;
        this.names = Keys.of(columnNames);
        for (List<?> row : rows) {
            @Nullable Object[] cells = row.toArray();
            for (int i = 0; i < cells.length; i++) {
                cells[i] = DataType.cell(cells[i]);
            }
            this.rows.add(new KeyedSequence("Row", names, Tuple.of(cells)));
        }
        this.rowSequence = new KeyedSequence("MappedSequence", Keys.NONE, Tuple.copyOf(this.rows));
    }

    public List<String> columnNames() {
        List<String> columnNames = new ArrayList<>();
        for (Object name : names.all()) {
            columnNames.add(String.valueOf(name));
        }
        return columnNames;
    }

    /** The values of each row, in a new list. */
    public List<Tuple> rows() {
        List<Tuple> values = new ArrayList<>(rows.size());
        for (KeyedSequence row : rows) {
            values.add(row.values());
        }
        return values;
    }

    public DataType columnType(int index) {
        return columns().get(index).type();
    }

    List<KeyedSequence> keyedRows() {
        return rows;
    }

    TableOutput output() {
        return output;
    }

    List<TableColumn> columns() {
        List<TableColumn> built = columns;
        if (built == null) {
            built = new ArrayList<>();
            for (String name : columnNames()) {
                @Nullable Object[] cells = new Object[rows.size()];
                for (int row = 0; row < cells.length; row++) {
                    cells[row] = rows.get(row).values().get(built.size());
                }
                built.add(new TableColumn(built.size(), name, Tuple.of(cells)));
            }
            columns = built;
        }
        return built;
    }

    @Override
    public String typeName() {
        return "Table";
    }

    @Override
    public @Nullable Object attribute(String name) {
        return switch (name) {
            case "rows" -> rowSequence;
            case "columns" -> new KeyedSequence("MappedSequence", names, Tuple.copyOf(columns()));
            case "column_names" -> names.all();
            case "column_types" ->
                Tuple.copyOf(columns().stream().map(TableColumn::type).toList());
            case "row_names" -> null;
            default -> Undefined.MISSING;
        };
    }

    @Override
    public @Nullable Object item(@Nullable Object key) {
        return rowSequence.item(key);
    }

    @Override
    public Iterable<?> elements() {
        return rowSequence.values();
    }

    @Override
    public Set<String> methods() {
        return METHODS;
    }

    @Override
    public @Nullable Object invoke(String method, Arguments arguments) {
        return switch (method) {
            case "aggregate", "compute", "join", "pivot" ->
                throw Diagnostic.of(
                                StandardErrorCode.NOT_SUPPORTED,
                                "The result of a query has no " + method + "() in Varve")
                        .withHint("Do that work in the query.")
                        .toException();
            case "print_table", "print_structure", "print_csv", "print_json", "to_csv", "to_json" -> {
                new TableExport(this).run(method, arguments);
                yield null;
            }
            default -> new TableReshaping(this).run(method, arguments);
        };
    }

    @Override
    public String text() {
        return new TableExport(this).structure() + "\n";
    }
}
