package dev.varve.identity.state;

import dev.varve.warehouse.Expressions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run's merge events, and their way into {@code MERGES} and {@code CLAIMS}. Rows may share an {@code event_id}, so
 * that and {@code copy} together name one.
 */
final class MergeEvents {
    private static final String COPY_ORDER = "collected_at nulls first, event_at, payload";
    private static final List<String> EVENT_KEY = List.of("event_id");
    private static final List<String> CLAIM_KEY = List.of("snowplow_id", "parent_id");

    private final Scratch scratch;
    private final Expressions sql;
    private final String events;
    private final String entries;
    private final boolean hasTypedTimes;

    /** Reads the rows, and fails where one is invalid. */
    MergeEvents(Scratch scratch, Events source, @Nullable String again) {
        this.hasTypedTimes = source.hasTypedMergeTimes();
        this.scratch = scratch;
        this.sql = scratch.dialect().expressions();
        this.events = scratch.stage("merge_events", """
                select *, row_number() over (partition by event_id order by %s) as copy
                from (select *, %s as parent_id from %s parsed) named
                where parent_id is not null or document is null""".formatted(
                        COPY_ORDER,
                        sql.textAt("document", "snowplow_id"),
                        sql.once("select *, " + sql.json("payload") + " as document from " + source.merges(again)
                                + " merge_event")));
        refuse(events, "document is null", "is not valid JSON");
        this.entries = scratch.stage("entries", entries());
        refuse(entries, "written_at is not null and merged_at is null", "has a merged_at that is not a timestamp");
    }

    private void refuse(String rows, String condition, String fault) {
        Object eventId = scratch.first("select min(event_id) from " + rows + " where " + condition)
                .get(0);
        if (eventId != null) {
            throw Events.invalid(eventId, Events.MERGE, fault);
        }
    }

    /** The items of both arrays. Each is an id, or an object that has one. */
    private String entries() {
        String items = "select event_id, copy, %s as item from " + events;
        String fields = """
                select event_id, copy, %s as snowplow_id, %s as written_at, %s as trigger_id
                from (%s union all %s) items""".formatted(
                        sql.text("case when %s like '{%%' then %s else %s end"
                                .formatted(sql.text("item"), sql.textAt("item", "snowplow_id"), sql.textAt("item"))),
                        sql.textAt("item", "merged_at"),
                        sql.textAt("item", "triggering_event_id"),
                        items.formatted(sql.elements(sql.jsonAt("document", "merged"))),
                        items.formatted(sql.elements(sql.jsonAt("document", "merges"))));
        return "select *, %s as merged_at from %s fields where snowplow_id is not null"
                .formatted(sql.parseTime("written_at"), sql.once(fields));
    }

    /** Makes the tables anew. */
    void store(Store store) {
        store.fill(StateTable.MERGES, firstCopies());
        store.fill(StateTable.CLAIMS, Links.firstClaims("(" + claims() + ")", "snowplow_id, parent_id"));
    }

    /**
     * Stores the events and claims that come before the stored ones, or that have none.
     *
     * @return the keys of the children whose claims changed
     */
    String absorb(Store store, Changes changes) {
        String merges = keepLeast(store, StateTable.MERGES, firstCopies(), EVENT_KEY, COPY_ORDER);
        changes.note(Changes.Topic.MERGE_EVENTS, "(select event_id as id from " + merges + ")");
        return "(select snowplow_id as id from "
                + keepLeast(store, StateTable.CLAIMS, claims(), CLAIM_KEY, Links.CLAIM_ORDER) + ")";
    }

    private String keepLeast(Store store, StateTable table, String select, List<String> key, String order) {
        String fresh = scratch.sketch("fresh_" + key.get(0), select);
        String stored = store.rows(table, key.get(0), "(select " + key.get(0) + " as id from " + fresh + ")");
        String winners =
                scratch.stage("least_" + key.get(0), """
                select * from (
                  select *, row_number() over (partition by %s order by %s, is_fresh) as place
                  from (select *, true as is_fresh from %s union all select *, false from %s stored) rivals
                ) placed
                where place = 1 and is_fresh""".formatted(String.join(", ", key), order, fresh, stored));
        store.replace(table, key, winners);
        return winners;
    }

    private String firstCopies() {
        // The database's own text for a timestamp would depend on the session's zone.
        String time = hasTypedTimes ? "replace(" + sql.text("merged_at") + ", ' ', 'T') || 'Z'" : "written_at";
        String entry = """
                '{"snowplow_id":' || %s || ',"merged_at":' || %s || ',"triggering_event_id":' || %s || '}'""".formatted(sql.jsonString("snowplow_id"), sql.jsonString(time), sql.jsonString("trigger_id"));
        String order = "snowplow_id, " + time + ", trigger_id is not null, trigger_id";
        return """
                select event.event_id, event.parent_id, event.collected_at, event.event_at, event.payload,
                  '[' || coalesce(lists.listed, '') || ']' as listed, '[' || coalesce(lists.entries, '') || ']' as entries
                from %s event left join (
                  select event_id, %s as listed, %s as entries
                  from (
                    select *, row_number() over (partition by event_id, snowplow_id order by written_at) as mention
                    from %s where copy = 1
                  ) mentions
                  group by event_id
                ) lists on lists.event_id = event.event_id
                where event.copy = 1""".formatted(
                events,
                sql.joined("case when mention = 1 then " + sql.jsonString("snowplow_id") + " end", "snowplow_id"),
                sql.joined("case when written_at is not null then " + entry + " end", order),
                entries);
    }

    /** An id that claims to be its own child would close a cycle, so that claim is left out at once. */
    private String claims() {
        return """
                select entry.snowplow_id, event.parent_id, entry.merged_at is null as is_bare,
                  coalesce(entry.merged_at, summary.newest_at, event.event_at) as merged_at,
                  coalesce(summary.newest_at, event.event_at) as newest_at, summary.size,
                  case when entry.merged_at is null then event.event_id
                    else coalesce(entry.trigger_id, event.event_id) end as trigger_id,
                  event.app_id
                from %1$s entry
                join %2$s event on event.event_id = entry.event_id and event.copy = entry.copy
                join (
                  select event_id, copy, max(merged_at) as newest_at, count(distinct snowplow_id) as size
                  from %1$s group by event_id, copy
                ) summary on summary.event_id = entry.event_id and summary.copy = entry.copy
                where entry.snowplow_id <> event.parent_id""".formatted(entries, events);
    }
}
