package dev.varve.identity.state;

import java.util.Locale;
import java.util.Optional;

/** The six tables that are made from the state. */
public enum IdentityTable {
    NEW_IDENTITIES(Changes.Topic.SIGHTINGS, "snowplow_id"),
    MERGE_EVENTS(Changes.Topic.MERGE_EVENTS, "merge_event_id"),
    SNOWPLOW_ID_MAPPING(Changes.Topic.HISTORY, "snowplow_id"),
    ID_CHANGES(Changes.Topic.HISTORY, "coalesce(previous_snowplow_id, snowplow_id)"),
    ID_MAPPING_SCD(Changes.Topic.HISTORY, "snowplow_id"),
    IDENTIFIER_MAPPING(Changes.Topic.CLUSTERS, "active_snowplow_id");

    private final Changes.Topic topic;
    private final String key;

    IdentityTable(Changes.Topic topic, String key) {
        this.topic = topic;
        this.key = key;
    }

    public static Optional<IdentityTable> ofModel(String name) {
        for (IdentityTable table : values()) {
            if (name.equals("snowplow_identities_" + table.label())) {
                return Optional.of(table);
            }
        }
        return Optional.empty();
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    Changes.Topic topic() {
        return topic;
    }

    /** The SQL that gives the key of one of the table's rows, in the terms of its topic. */
    String key() {
        return key;
    }
}
