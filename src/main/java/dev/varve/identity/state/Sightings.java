package dev.varve.identity.state;

import dev.varve.identity.Identifier;
import dev.varve.identity.Settings;
import dev.varve.identity.work.Conditions;
import dev.varve.warehouse.Expressions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run's sightings, boiled down to minima and maxima, and their way into {@code IDS} and {@code VALUES}. */
final class Sightings {
    private static final String EXTREMES = """
            min(first_at) as first_at, max(last_at) as last_at,
            min(first_seen) as first_seen, max(last_seen) as last_seen""";
    private static final String COMBINED = """
            least(fresh.first_at, stored.first_at) as first_at, greatest(fresh.last_at, stored.last_at) as last_at,
            least(fresh.first_seen, stored.first_seen) as first_seen,
            greatest(fresh.last_seen, stored.last_seen) as last_seen""";
    private static final String IS_NEWS =
            "stored.snowplow_id is null or fresh.first_seen < stored.first_seen or fresh.last_seen > stored.last_seen";
    private static final List<String> VALUE_KEY = List.of("snowplow_id", "id_type", "id_value");

    private final Scratch scratch;
    private final Expressions sql;
    private final Settings settings;
    private final String seen;

    /** Reads the rows, and fails where one is invalid. */
    Sightings(Scratch scratch, Settings settings, String rows) {
        this.scratch = scratch;
        this.sql = scratch.dialect().expressions();
        this.settings = settings;
        this.seen = scratch.stage("seen", parsed(rows));
        List<@Nullable Object> bad = scratch.first("select first_seen, is_json from " + seen
                + " where not is_json or not has_time order by first_seen limit 1");
        if (!bad.isEmpty()) {
            throw Events.invalid(
                    SightingKey.eventId(String.valueOf(bad.get(0))),
                    Events.ENTITIES,
                    Boolean.TRUE.equals(bad.get(1)) ? "has a created_at that is not a timestamp" : "is not valid JSON");
        }
    }

    /** Most events repeat the entity and the values of another, so rows are grouped before they are parsed and hashed. */
    private String parsed(String rows) {
        StringBuilder values = new StringBuilder();
        StringBuilder stored = new StringBuilder();
        for (int i = 0; i < settings.identifiers().size(); i++) {
            values.append(", value_").append(i);
            stored.append(", %s as value_%s".formatted(storedForm("value_" + i), i));
        }
        String keyed = "select *, %s as seen from %s sighting"
                .formatted(SightingKey.of(sql, "event_at", "event_id", "app_id"), rows);
        String grouped = """
                select %s as entities%s, min(event_at) as first_at, max(event_at) as last_at,
                  min(seen) as first_seen, max(seen) as last_seen
                from (%s) keyed
                group by payload%s""".formatted(sql.json("payload"), stored, keyed, values);
        String fields = "select *, %s as snowplow_id, %s as written_at from %s grouped"
                .formatted(
                        sql.textAt("entities", 0, "snowplow_id"),
                        sql.textAt("entities", 0, "created_at"),
                        sql.once(grouped));
        String timed =
                "select *, %s as created_at from %s fields".formatted(sql.parseTime("written_at"), sql.once(fields));
        return """
                select snowplow_id, created_at, first_at, last_at, first_seen, last_seen%s,
                  entities is not null as is_json, (written_at is null or created_at is not null) as has_time
                from %s timed
                where snowplow_id is not null or entities is null""".formatted(values, sql.once(timed));
    }

    private String storedForm(String value) {
        String present = settings.hashed() ? sql.sha256(sql.lowerCase("trim(both ' ' from " + value + ")")) : value;
        return sql.text("case when " + value + " <> '' then " + present + " end");
    }

    /** Makes the tables anew. */
    void store(Store store, String now) {
        store.fill(StateTable.IDS, "select *, " + now + " from (" + ids() + ") fresh");
        store.fill(StateTable.VALUES, values());
    }

    /** Widens what is stored, and writes only the rows that this changes. */
    void absorb(Store store, String now, Changes changes) {
        String ids = scratch.stage("ids", """
                select fresh.snowplow_id, least(fresh.created_at, stored.created_at) as created_at, %s,
                  case when stored.first_seen <= fresh.first_seen then stored.changed_at else %s end as changed_at,
                  coalesce(fresh.first_seen < stored.first_seen, true) as is_earlier
                from (%s) fresh left join %s stored on stored.snowplow_id = fresh.snowplow_id
                where %s or least(fresh.created_at, stored.created_at) is distinct from stored.created_at""".formatted(COMBINED, now, ids(), stored(store, StateTable.IDS), IS_NEWS));
        String values = scratch.stage("values", """
                select fresh.snowplow_id, fresh.id_type, fresh.id_value, %s
                from (%s) fresh left join %s stored on %s
                where %s""".formatted(
                        COMBINED,
                        values(),
                        stored(store, StateTable.VALUES),
                        Conditions.equal("fresh", "stored", VALUE_KEY),
                        IS_NEWS));
        store.replace(StateTable.IDS, List.of("snowplow_id"), ids);
        store.replace(StateTable.VALUES, VALUE_KEY, values);
        String holders = "(select snowplow_id as id from " + values + ")";
        changes.note(Changes.Topic.SIGHTINGS, "(select snowplow_id as id from " + ids + ")");
        changes.note(Changes.Topic.SIGHTINGS, holders);
        changes.note(Changes.Topic.HISTORY, "(select snowplow_id as id from " + ids + " where is_earlier)");
        changes.note(Changes.Topic.CLUSTERS, store.activeIds(holders));
    }

    private String stored(Store store, StateTable table) {
        return store.rows(table, "snowplow_id", "(select snowplow_id as id from " + seen + ")");
    }

    private String ids() {
        return "select snowplow_id, min(created_at) as created_at, " + EXTREMES + " from " + seen
                + " group by snowplow_id";
    }

    private String values() {
        List<String> types = new ArrayList<>();
        for (Identifier identifier : settings.identifiers()) {
            types.add(values(scratch.literal(identifier.alias()), "value_" + types.size()));
        }
        return types.isEmpty() ? values("null", sql.text("null")) : String.join("\nunion all\n", types);
    }

    private String values(String type, String value) {
        return "select snowplow_id, %1$s as id_type, %2$s as id_value, %3$s from %4$s where %2$s is not null group by 1, 3"
                .formatted(sql.text(type), value, EXTREMES, seen);
    }
}
