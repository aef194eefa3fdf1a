package dev.varve.postgres;

import dev.varve.warehouse.Expressions;
import dev.varve.warehouse.IsoTime;
import dev.varve.warehouse.SqlType;
import java.util.List;
import java.util.StringJoiner;

/** Text, time and JSON in PostgreSQL's SQL. */
final class PostgresExpressions implements Expressions {
    /** Before release 16, only a function can find out whether a cast would fail. */
    @Override
    public List<String> preparation() {
        return List.of("""
                create or replace function pg_temp.varve__json(written text) returns jsonb
                language plpgsql immutable strict as $$
                begin
                  return written::jsonb;
                exception when data_exception then
                  return null;
                end $$""");
    }

    /** The planner would otherwise copy each column's expression to every place that names it. */
    @Override
    public String once(String select) {
        return "(" + select + " offset 0)";
    }

    @Override
    public String text(String value) {
        return "(cast(" + value + " as text) collate \"C\")";
    }

    @Override
    public String sha256(String text) {
        return "encode(sha256(convert_to(" + text + ", 'UTF8')), 'hex')";
    }

    /**
     * Unlike DuckDB, ICU makes two letters of a dotted capital I and minds where a sigma stands, so those two are
     * replaced first.
     */
    @Override
    public String lowerCase(String text) {
        return "lower(translate(" + text + ", U&'\\0130\\03A3', U&'i\\03C3') collate \"und-x-icu\")";
    }

    /** A cast would round, take words such as {@code now}, and fail on a day that its month does not have. */
    @Override
    public String parseTime(String text) {
        return """
                case when %1$s !~ '^%3$s$' or %1$s like '0000%%' then null
                when substr(%1$s, 9, 2) > '28' and extract(day from cast(left(%1$s, 8) || '01' as date)
                  + cast(substr(%1$s, 9, 2) as integer) - 1) < 28 then null
                when %1$s ~ '^%2$s$' then cast(%1$s as timestamp)
                else cast(regexp_replace(upper(%1$s), '([.][0-9]{6})[0-9]+', E'\\\\1')
                  || case when %1$s ~ '.{16}[Zz+-]' then '' else 'Z' end
                  as timestamptz) at time zone 'UTC' end""".formatted(text, IsoTime.PLAIN_UTC, IsoTime.ANY);
    }

    @Override
    public String jsonText(String value, SqlType type) {
        return text(type instanceof SqlType.Array ? "to_json(" + value + ")" : value);
    }

    @Override
    public String json(String text) {
        return "pg_temp.varve__json(" + text + ")";
    }

    @Override
    public String jsonAt(String json, Object... path) {
        return "(" + json + " #> " + path(path) + ")";
    }

    @Override
    public String textAt(String json, Object... path) {
        return text(json + " #>> " + path(path));
    }

    private static String path(Object... steps) {
        StringJoiner path = new StringJoiner(",", "'{", "}'");
        for (Object step : steps) {
            path.add(step.toString());
        }
        return path.toString();
    }

    @Override
    public String elements(String json) {
        return "jsonb_array_elements(case when jsonb_typeof(%1$s) = 'array' then %1$s end)".formatted(json);
    }

    @Override
    public String jsonString(String text) {
        return "coalesce(cast(to_json(" + text + ") as text), 'null')";
    }

    @Override
    public String joined(String text, String order) {
        return "string_agg(" + text + ", ',' order by " + order + ")";
    }
}
