package dev.varve.conformance;

import dev.varve.testing.TestProject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Respells the SQL of a step, which is written for DuckDB and PostgreSQL, as its author would for Spark. */
record SpellingForSpark(TestProject project) {
    private static final String TABLES = "information_schema.tables";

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
        return sql.replaceAll("(?<=\\w |::)(text|varchar)(?=\\s*[,);])", "string")
                .replaceAll("(?<= as )double precision", "double");
    }

    /** Spark stores text in a column of times only through a cast. */
    private static String statements(String sql) {
        return types(sql)
                .replaceAll("(?<!date |timestamp |\\()('\\d{4}-\\d\\d-\\d\\d[ \\d:.]*')(?!::| as )", "timestamp $1");
    }

    /** Spark has no information schema. */
    private String query(String sql) {
        String text = types(sql);
        return text.contains(TABLES) ? text.replace(TABLES, tables()) : text;
    }

    private String tables() {
        StringJoiner rows = new StringJoiner(", ", "(values ", ") as t (table_schema, table_name, table_type)");
        for (List<Object> schema : project.query("show namespaces")) {
            List<Object> views = names("show views in " + schema.get(0));
            views.forEach(view -> rows.add("('%s', '%s', 'VIEW')".formatted(schema.get(0), view)));
            names("show tables in " + schema.get(0)).stream()
                    .filter(table -> !views.contains(table))
                    .forEach(table -> rows.add("('%s', '%s', 'BASE TABLE')".formatted(schema.get(0), table)));
        }
        return rows.add("(null, null, null)").toString();
    }

    private List<Object> names(String listing) {
        return project.query(listing).stream().map(row -> row.get(1)).toList();
    }
}
