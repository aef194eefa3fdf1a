package dev.varve.engine.context;

import dev.varve.jinja.Values;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** How a file that a materialization writes with {@code copy} is written, and read back. */
record ExternalFile(String location, Map<String, Object> options) {
    private static final List<String> TEXT_OPTIONS = List.of("delimiter", "quote", "escape", "null");

    /** The options as SQL. Those that were implied are added to the template's dict, which it goes on to read. */
    String writeOptions() {
        if (!options.containsKey("format")) {
            int dot = location.lastIndexOf('.');
            String fallback = options.containsKey("delimiter") ? "csv" : "parquet";
            boolean hasExtension = dot > location.lastIndexOf('/') + 1;
            options.put("format", hasExtension ? location.substring(dot + 1).toLowerCase(Locale.ROOT) : fallback);
        }
        if ("csv".equals(options.get("format"))) {
            options.putIfAbsent("header", 1L);
        }
        StringJoiner sql = new StringJoiner(", ");
        options.forEach((name, value) -> sql.add(name + " " + asSql(name, Values.str(value))));
        return sql.toString();
    }

    private static String asSql(String name, String value) {
        if (TEXT_OPTIONS.contains(name.toLowerCase(Locale.ROOT)) && !value.startsWith("'")) {
            return "'" + value + "'";
        }
        return name.equals("partition_by") && !value.startsWith("(") ? "(" + value + ")" : value;
    }

    /** The location itself, or a pattern for its files where it is a folder with a level for each partition column. */
    String readLocation() {
        Object partitions = options.get("partition_by");
        if (!Values.isTrue(partitions) && !Values.isTrue(options.get("per_thread_output"))) {
            return location;
        }
        int levels = Values.isTrue(partitions) ? Values.str(partitions).split(",", -1).length : 0;
        return location + "/*".repeat(levels + 1) + "." + options.getOrDefault("format", "parquet");
    }
}
