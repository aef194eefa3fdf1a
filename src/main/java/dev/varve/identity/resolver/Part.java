package dev.varve.identity.resolver;

import dev.varve.warehouse.Expressions;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** The tables of state that stand beside the resolved events. Times in a {@code bigint} count microseconds. */
enum Part {
    /** One row. */
    PROGRESS("format bigint, settings text, mark timestamp, last_load timestamp, next_number bigint"),
    /** {@code active_number} is 0 until a merge. An erased identity keeps only its number, its group and the request. */
    IDENTITIES(
            "number bigint, group_number bigint, last_load bigint, snowplow_id text, created_at text, "
                    + "active_number bigint, merged_at text, trigger_id text, erased_by text",
            "number",
            "group_number",
            "snowplow_id"),
    LINKS("id_type text, id_value text, last_seen bigint, number bigint, tie text", "number"),
    /** The identifier columns, as they arrived, of rows in which some were emptied. A replay needs them. */
    ORIGINALS("event_id text", "event_id"),
    /** What keeps an erased row from being read again, and finds it in the source should a replay need it. */
    ERASED("event_id text, load_tstamp timestamp, event_time timestamp, number bigint, erased_by text", "event_id"),
    /** The erasures that have been applied and are still listed. */
    REQUESTS("request text"),
    /** The ids whose rows the six tables must read again, or null for all. Their run empties it. */
    CORRECTIONS("snowplow_id text");

    private final String columns;

    @SuppressWarnings("ImmutableEnumChecker") // List.of gives an immutable list.
    private final List<String> keys;

    Part(String columns, String... keys) {
        this.columns = columns;
        this.keys = List.of(keys);
    }

    String suffix() {
        return "__" + name().toLowerCase(Locale.ROOT);
    }

    /** A select list of nulls with the columns' names and types. Text compares by its bytes, and so do its indexes. */
    String shape(Layout layout, Expressions sql) {
        String all = this == ORIGINALS ? columns + ", " + layout.eachIdentifier("value_# text") : columns;
        StringJoiner shape = new StringJoiner(", ");
        for (String column : all.split(", ", -1)) {
            String[] words = column.split(" ", -1);
            String nothing = switch (words[1]) {
                case "text" -> sql.text("null");
                case "timestamp" -> sql.noTime();
                default -> "cast(null as " + words[1] + ")";
            };
            shape.add(nothing + " as " + words[0]);
        }
        return shape.toString();
    }

    /** What rows are looked up by. */
    List<String> keys() {
        return keys;
    }
}
