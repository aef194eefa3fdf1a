package dev.varve.engine.context.table;

import dev.varve.format.Json;
import dev.varve.format.WholeFile;
import dev.varve.jinja.Arguments;
import dev.varve.jinja.Parameters;
import dev.varve.jinja.Tuple;
import dev.varve.jinja.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** The methods that print a table or save it as a file. */
record TableExport(TableObject table) {
    void run(String method, Arguments arguments) {
        TableOutput output = table.output();
        String text = switch (method) {
            case "print_table" -> TextTable.of(arguments).draw(table);
            case "print_structure" -> structure();
            case "print_csv", "to_csv" -> csv(arguments.bind(method, "path", "delimiter"));
            default -> json(arguments.bind(method, "path", "key", "newline", "indent"));
        };
        if (method.startsWith("print_")) {
            output.printer().accept(text);
        } else {
            Object path = arguments.positional().isEmpty()
                    ? arguments
                            .bind(method, "path", "delimiter", "key", "newline", "indent")
                            .get("path")
                    : arguments.positional().get(0);
            WholeFile.write(output.directory().resolve(Values.str(path)), text + "\n");
        }
    }

    /** The name and type of each column, as a table. */
    String structure() {
        List<Tuple> rows = table.columns().stream()
                .map(column -> Tuple.of(column.name(), column.type().typeName()))
                .toList();
        return TextTable.WHOLE.draw(new TableObject(List.of("column", "data_type"), rows, table.output()));
    }

    private String csv(Parameters options) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(options.string("delimiter", ","))
                .get();
        List<String> lines = new ArrayList<>();
        lines.add(format.format(table.columnNames().toArray()));
        for (Tuple row : table.rows()) {
            lines.add(format.format(row.stream().map(DataType::csvValue).toArray()));
        }
        return String.join("\n", lines);
    }

    /** A list of objects, or one object by a {@code key} column, or with {@code newline} an object a line. */
    private String json(Parameters options) {
        List<Map<@Nullable Object, @Nullable Object>> objects = new ArrayList<>();
        for (KeyedSequence row : table.keyedRows()) {
            Map<@Nullable Object, @Nullable Object> object = row.toMap();
            object.replaceAll((name, cell) -> DataType.jsonValue(cell));
            objects.add(object);
        }
        if (options.flag("newline", false)) {
            return objects.stream().map(Json::text).collect(Collectors.joining("\n"));
        }
        String key = options.optionalString("key");
        if (key == null) {
            return Json.text(objects);
        }
        Map<String, Object> byKey = new LinkedHashMap<>();
        objects.forEach(object -> byKey.put(Values.str(object.get(key)), object));
        return Json.text(byKey);
    }
}
