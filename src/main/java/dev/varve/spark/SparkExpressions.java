package dev.varve.spark;

import dev.varve.warehouse.Expressions;
import dev.varve.warehouse.IsoTime;
import dev.varve.warehouse.SqlType;
import java.util.List;

/** Text, time and JSON in Spark's SQL. JSON stays text between steps, since few table formats can store a variant. */
final class SparkExpressions implements Expressions {
    private static final String EPOCH = "timestamp_ntz '1970-01-01'";
    private static final String TIME_FORMAT = "\"yyyy-MM-dd'T'HH:mm:ss.SSSSSS'Z'\"";

    /** JSON allows a key twice, and so do the other warehouses. */
    @Override
    public List<String> preparation() {
        return List.of("set spark.sql.variant.allowDuplicateKeys = true");
    }

    /** A window over all the rows would bring them to one executor. */
    @Override
    public String rowNumber() {
        return "(monotonically_increasing_id() + 1)";
    }

    @Override
    public String text(String value) {
        return "cast(" + value + " as string collate utf8_binary)";
    }

    @Override
    public String sha256(String text) {
        return "sha2(" + text + ", 256)";
    }

    /** Unlike DuckDB, Spark makes two letters of a dotted capital I and minds where a sigma stands. */
    @Override
    public String lowerCase(String text) {
        return "lower(translate(" + text + ", '\\u0130\\u03A3', 'i\\u03C3'))";
    }

    /** A cast from an instant would give its reading on the session's clock. */
    @Override
    public String time(String value, SqlType type) {
        if (type instanceof SqlType.Timestamp timestamp && timestamp.zoned()) {
            return inUtc(value);
        }
        return Expressions.isTemporal(type) ? "cast(" + value + " as timestamp_ntz)" : parseTime(text(value));
    }

    private static String inUtc(String instant) {
        return "timestampadd(microsecond, unix_micros(" + instant + "), " + EPOCH + ")";
    }

    /** A cast takes words such as {@code now}, and an offset only after seconds. */
    @Override
    public String parseTime(String text) {
        String instant = """
                try_cast(regexp_replace(upper(%1$s), '^(.{16})([Z+-]|$)', '$1:00$2')
                || case when %1$s rlike '.{16}[Zz+-]' then '' else 'Z' end as timestamp)""".formatted(text);
        return """
                case when %1$s rlike '^%2$s\\\\z' then try_cast(%1$s as timestamp_ntz)
                when %1$s rlike '^%3$s\\\\z' then %4$s end""".formatted(text, IsoTime.PLAIN_UTC, IsoTime.ANY, inUtc(instant));
    }

    @Override
    public String micros(String time) {
        return "timestampdiff(microsecond, " + EPOCH + ", " + time + ")";
    }

    /** Left to itself, Spark cuts a nested timestamp to milliseconds and writes it in the session's zone. */
    @Override
    public String jsonText(String value, SqlType type) {
        boolean nested =
                type instanceof SqlType.Array || type instanceof SqlType.Struct || type instanceof SqlType.Mapping;
        return nested
                ? "to_json(%s, map('timeZone', 'UTC', 'timestampFormat', %2$s, 'timestampNTZFormat', %2$s))"
                        .formatted(value, TIME_FORMAT)
                : text(value);
    }

    /** The parser ignores what follows the first value. Only a lone value is valid both in an array and in an object. */
    @Override
    public String json(String text) {
        return """
                case when try_parse_json('[' || %1$s || ']') is not null
                and try_parse_json('{"":' || %1$s || '}') is not null then %1$s end""".formatted(text);
    }

    @Override
    public String jsonAt(String json, Object... path) {
        return "to_json(" + at(json, "variant", path) + ")";
    }

    @Override
    public String textAt(String json, Object... path) {
        return at(json, "string", path);
    }

    private static String at(String json, String type, Object... steps) {
        StringBuilder path = new StringBuilder("$");
        for (Object step : steps) {
            path.append(step instanceof Integer ? "[" + step + "]" : "." + step);
        }
        return "try_variant_get(try_parse_json(" + json + "), '" + path + "', '" + type + "')";
    }

    @Override
    public String elements(String json) {
        return "explode(transform(" + at(json, "array<variant>") + ", element -> to_json(element)))";
    }

    /** Only a collection can be written as JSON. */
    @Override
    public String jsonString(String text) {
        return "regexp_replace(to_json(array(" + text + ")), '^.|.\\\\z', '')";
    }

    @Override
    public String joined(String text, String order) {
        return "array_join(transform(array_sort(collect_list(struct(struct(%s) as place, %s as part))), item -> item.part), ',')"
                .formatted(order, text);
    }
}
