package dev.varve.duckdb;

import dev.varve.warehouse.Expressions;
import dev.varve.warehouse.IsoTime;
import dev.varve.warehouse.SqlType;
import java.util.List;

/** Text, time and JSON in DuckDB's SQL. */
final class DuckDbExpressions implements Expressions {
    @Override
    public List<String> preparation() {
        return List.of();
    }

    @Override
    public String text(String value) {
        return "(cast(" + value + " as varchar) collate \"binary\")";
    }

    @Override
    public String sha256(String text) {
        return "sha256(" + text + ")";
    }

    @Override
    public String lowerCase(String text) {
        return "lower(" + text + ")";
    }

    /** A cast to {@code timestamp} ignores an offset, and one to {@code timestamptz} is slow, so only offsets pay for it. */
    @Override
    public String parseTime(String text) {
        return """
                case when regexp_full_match(%1$s, '%2$s') then try_cast(%1$s as timestamp)
                when regexp_full_match(%1$s, '%3$s') then try_cast(
                  regexp_replace(upper(%1$s), '^(.{16})([Z+-]|$)', '\\1:00\\2')
                  || case when regexp_matches(%1$s, '.{16}[Zz+-]') then '' else 'Z' end
                  as timestamptz) at time zone 'UTC' end""".formatted(text, IsoTime.PLAIN_UTC, IsoTime.ANY);
    }

    /** An epoch is a floating-point number here, which would lose digits. */
    @Override
    public String micros(String time) {
        return "epoch_us(" + time + ")";
    }

    @Override
    public String jsonText(String value, SqlType type) {
        boolean nested =
                type instanceof SqlType.Array || type instanceof SqlType.Struct || type instanceof SqlType.Mapping;
        return text(nested ? "to_json(" + value + ")" : value);
    }

    /** DuckDB's parser lets trailing commas, NaN and infinity pass, so they are looked for outside strings. */
    @Override
    public String json(String text) {
        return """
                case when regexp_matches(%1$s, '%2$s')
                  and regexp_matches(regexp_replace(%1$s, '"(?:[^"\\\\]|\\\\.)*"', '0', 'g'), '%2$s') then null
                else try_cast(%1$s as json) end""".formatted(text, "(?i),\\s*[]}]|[:,[]\\s*-?(?:nan|inf)");
    }

    @Override
    public String jsonAt(String json, Object... path) {
        return "json_extract(" + json + ", " + path(path) + ")";
    }

    @Override
    public String textAt(String json, Object... path) {
        return text("json_extract_string(" + json + ", " + path(path) + ")");
    }

    private static String path(Object... steps) {
        StringBuilder path = new StringBuilder("'$");
        for (Object step : steps) {
            path.append(step instanceof Integer ? "[" + step + "]" : "." + step);
        }
        return path + "'";
    }

    @Override
    public String elements(String json) {
        return "unnest(json_extract(" + json + ", '$[*]'))";
    }

    @Override
    public String jsonString(String text) {
        return "coalesce(cast(to_json(" + text + ") as varchar), 'null')";
    }

    /** Over many small groups, this is five times as fast as an ordered {@code string_agg}. */
    @Override
    public String joined(String text, String order) {
        return """
                array_to_string(list_transform(
                  list_sort(list(struct_pack(place := row(%s), part := %s))), lambda item: item.part), ',')""".formatted(order, text);
    }
}
