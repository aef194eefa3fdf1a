package dev.varve.identity.state;

import dev.varve.warehouse.RelationName;
import java.util.List;
import java.util.Locale;

/** The tables that hold the state, beside the one-row table whose name they extend. A change here is a new format. */
enum StateTable {
    /** Each sighted id. {@code changed_at} is when its first sighting last changed. */
    IDS("snowplow_id", "created_at", "first_at", "last_at", "first_seen", "last_seen", "changed_at"),
    /** Each value that was seen with an id. */
    VALUES("snowplow_id", "id_type", "id_value", "first_at", "last_at", "first_seen", "last_seen"),
    /** The least copy of each merge event. */
    MERGES("event_id", "parent_id", "collected_at", "event_at", "payload", "listed", "entries"),
    /** The first claim of each child on each parent. A later one for the same pair could never become a link. */
    CLAIMS("snowplow_id", "parent_id", "is_bare", "merged_at", "newest_at", "size", "trigger_id", "app_id"),
    /** Each claim that won, with the end of its chain. */
    LINKS("snowplow_id", "active_id", "merged_at", "parent_id", "trigger_id", "app_id", "changed_at"),
    MOVES("snowplow_id", "ancestor_id", "effective_at", "trigger_id", "app_id", "superseded_at", "changed_at"),
    /** The keys that each of the six tables has yet to write again. A null key stands for all of them. */
    PENDING("table_name", "batch", "id");

    private final String columns;

    StateTable(String... columns) {
        this.columns = String.join(", ", columns);
    }

    List<String> columns() {
        return List.of(columns.split(", ", -1));
    }

    String columnList() {
        return columns;
    }

    RelationName beside(RelationName state) {
        return state.withIdentifier(state.identifier() + "__" + name().toLowerCase(Locale.ROOT));
    }
}
