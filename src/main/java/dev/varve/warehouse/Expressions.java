package dev.varve.warehouse;

import java.util.List;

/**
 * SQL for reading text, time and JSON, which every warehouse spells in its own way. Arguments and results are SQL
 * expressions; an argument may be repeated in the result, so it should be cheap. A time is UTC, has no zone and is cut
 * to microseconds.
 */
public interface Expressions {
    /** Statements that a session must have run before it uses {@link #json}. They last as long as temporary tables. */
    List<String> preparation();

    /** A query in parentheses whose columns are worked out once, however often the query around it names them. */
    default String once(String select) {
        return "(" + select + ")";
    }

    /** For a select list: a positive {@code bigint} that no other row of the query has. */
    default String rowNumber() {
        return "row_number() over ()";
    }

    /** Any value as text that compares by its UTF-8 bytes, whatever the collation of its column or database. */
    String text(String value);

    /** The lower-case hex SHA-256 of a text's UTF-8 bytes. */
    String sha256(String text);

    /** The text in lower case by Unicode's rules, whatever the collation of its column or database. */
    String lowerCase(String text);

    /** A date or timestamp as a time. A value of any other type is read as {@link #parseTime} reads text. */
    default String time(String value, SqlType type) {
        if (type instanceof SqlType.Timestamp timestamp && timestamp.zoned()) {
            return "(" + value + " at time zone 'UTC')";
        }
        return isTemporal(type) ? "cast(" + value + " as timestamp)" : parseTime(text(value));
    }

    /** Null as a time. */
    default String noTime() {
        return time("null", new SqlType.Timestamp(6, false));
    }

    static boolean isTemporal(SqlType type) {
        return type instanceof SqlType.Timestamp || type instanceof SqlType.Date;
    }

    /** An ISO 8601 date, with or without a time of day and an offset, as a time. Any other text gives null. */
    String parseTime(String text);

    /** A time as the {@code bigint} of its microseconds since 1970. */
    default String micros(String time) {
        return "cast(extract(epoch from " + time + ") * 1000000 as bigint)";
    }

    /** A column of JSON text, JSON or nested values as JSON {@link #text}. */
    String jsonText(String value, SqlType type);

    /** Text as JSON, or null where it is invalid. */
    String json(String text);

    /** The JSON at a path of keys (strings) and positions (integers, from 0), or null where there is none. */
    String jsonAt(String json, Object... path);

    /** The same as {@link #text}: a string without its quotes, and null for JSON's null. */
    String textAt(String json, Object... path);

    /** For a select list: one row for each element of a JSON array, and none for anything else. */
    String elements(String json);

    /** A text as a JSON string in quotes, and null as {@code null}. */
    String jsonString(String text);

    /** An aggregate: the texts that are not null with commas between them, in the ascending order of some expressions. */
    String joined(String text, String order);
}
