package dev.varve.conformance;

import dev.varve.testing.Spark;
import dev.varve.testing.TestDatabase;
import dev.varve.testing.TestWarehouse;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Respells the SQL of a step, which is written for DuckDB and PostgreSQL, as its author would for Spark. */
public record SpellingForSpark(TestDatabase database) {
    private static final Pattern ORDER =
            Pattern.compile("order by ((?:[\\w.]+(?: desc)?, )*+[\\w.]++(?: desc)?+)(?! nulls|[(:]| is )");
    private static final Map<Object, Object> STANDARD_TYPES = Map.of("int", "integer", "string", "text");
    private static final String SCHEMAS = "information_schema.schemata";
    private static final String COLUMNS = "information_schema.columns";
    private static final String TABLES = "information_schema.tables";

    /** The format, with a database that respells whatever a test sends it. */
    public static TestWarehouse on(Spark format) {
        return new TestWarehouse() {
            @Override
            public TestDatabase newDatabase(Path folder) {
                return new SpellingForSpark(format.newDatabase(folder)).respelling();
            }

            @Override
            public String type() {
                return format.type();
            }
        };
    }

    private TestDatabase respelling() {
        return new TestDatabase() {
            @Override
            public Map<String, Object> settings() {
                return database.settings();
            }

            @Override
            public Connection connect() throws SQLException {
                return database.connect();
            }

            @Override
            public void execute(String sql) {
                database.execute(statements(sql));
            }

            @Override
            public List<List<Object>> query(String sql) {
                return database.query(SpellingForSpark.this.query(sql));
            }

            @Override
            public void close() {
                database.close();
            }
        };
    }

    Map<Object, Object> of(Map<?, ?> step) {
        Map<Object, Object> respelt = new LinkedHashMap<>(step);
        respelt.computeIfPresent("sql", (key, sql) -> statements((String) sql));
        respelt.computeIfPresent("query", (key, sql) -> query((String) sql));
        respelt.computeIfPresent("write", (key, files) -> {
            Map<Object, Object> texts = new LinkedHashMap<>((Map<?, ?>) files);
            texts.replaceAll((path, text) -> text == null ? null : types((String) text));
            return texts;
        });
        return respelt;
    }

    private static String types(String sql) {
        return sql.replaceAll("(?<=[\\w\"] |::)(text|varchar)(?=\\s*(?:[,);]|$))", "string")
                .replaceAll("(?<= as )double precision", "double")
                .replaceAll("cast\\((\\w+) as json\\)", "$1")
                .replaceAll("(\\w+) -> (\\d) ->> '(\\w+)'", "get_json_object($1, '\\$[$2].$3')")
                .replaceAll("(\\w+) ->> (\\d)", "get_json_object($1, '\\$[$2]')");
    }

    /** Spark stores text in a column of times only through a cast. */
    private static String statements(String sql) {
        return quotes(types(sql))
                .replaceAll("(?<!date |timestamp |\\w\\()('\\d{4}-\\d\\d-\\d\\d[ \\d:.]*')(?!::| as )", "timestamp $1");
    }

    private static String quotes(String sql) {
        return Pattern.compile("'[^']*'|\"")
                .matcher(sql)
                .replaceAll(found -> found.group().equals("\"") ? "`" : "$0")
                .replace("\\", "\\\\");
    }

    /** Spark puts nulls first, and has no information schema. */
    private String query(String sql) {
        String text = ORDER.matcher(quotes(types(sql)))
                .replaceAll(order -> "order by " + order.group(1).replaceAll("(?<!desc)(,|$)", " nulls last$1"));
        text = text.contains(TABLES) ? text.replace(TABLES, tables()) : text;
        text = text.contains(SCHEMAS) ? text.replace(SCHEMAS, schemas()) : text;
        return text.contains(COLUMNS) ? text.replace(COLUMNS, columns()) : text;
    }

    private String schemas() {
        return database.query("show namespaces").stream()
                .map(schema -> "('" + schema.get(0) + "')")
                .collect(Collectors.joining(", ", "(values ", ") as t (schema_name)"));
    }

    private String tables() {
        StringJoiner rows = new StringJoiner(", ", "(values ", ") as t (table_schema, table_name, table_type)");
        for (List<Object> schema : database.query("show namespaces")) {
            List<Object> views = names("show views in " + schema.get(0));
            views.forEach(view -> rows.add("('%s', '%s', 'VIEW')".formatted(schema.get(0), view)));
            names("show tables in " + schema.get(0)).stream()
                    .filter(table -> !views.contains(table))
                    .forEach(table -> rows.add("('%s', '%s', 'BASE TABLE')".formatted(schema.get(0), table)));
        }
        return rows.add("(null, null, null)").toString();
    }

    private String columns() {
        StringJoiner rows = new StringJoiner(
                ", ", "(values ", ") as t (table_schema, table_name, column_name, data_type, ordinal_position)");
        for (List<Object> table : database.query("select * from " + tables() + " where table_name is not null")) {
            int position = 0;
            for (List<Object> column :
                    database.query("describe query select * from " + table.get(0) + "." + table.get(1))) {
                rows.add("('%s', '%s', '%s', '%s', %s)"
                        .formatted(
                                table.get(0),
                                table.get(1),
                                column.get(0),
                                STANDARD_TYPES.getOrDefault(column.get(1), column.get(1)),
                                ++position));
            }
        }
        String size = "cast(regexp_extract(data_type, 'decimal.([0-9]+),([0-9]+)', %s) as int)";
        return "(select *, %s as numeric_precision, %s as numeric_scale from %s)"
                .formatted(size.formatted(1), size.formatted(2), rows.add("(null, null, null, null, null)"));
    }

    private List<Object> names(String listing) {
        return database.query(listing).stream().map(row -> row.get(1)).toList();
    }
}
