package dev.varve.identity.state;

import dev.varve.format.Json;
import dev.varve.format.Plain;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;

/**
 * One row of the source. Any component but {@code loaded} and the lists may be null.
 *
 * @param id the {@code snowplow_id} of its entity
 * @param parent the {@code snowplow_id} of its merge payload
 */
record Event(
        String eventId,
        String app,
        String device,
        String user,
        LocalDateTime collected,
        LocalDateTime derived,
        LocalDateTime loaded,
        String id,
        LocalDateTime createdAt,
        String parent,
        List<String> merges,
        List<Entry> merged) {

    record Entry(String id, LocalDateTime mergedAt, String trigger) {}

    static LocalDateTime at(int hour) {
        return LocalDateTime.of(2024, 3, 1, 0, 0).plusHours(hour);
    }

    static Event sighting(String eventId, String id, String device, int hour) {
        return new Event(
                eventId, "web", device, null, at(hour), at(hour), at(hour), id, at(hour), null, List.of(), List.of());
    }

    static Event merge(String eventId, String child, String parent, int hour) {
        List<Entry> merged = List.of(new Entry(child, at(hour), null));
        return new Event(
                eventId, "web", null, null, at(hour), at(hour), at(hour), null, null, parent, List.of(child), merged);
    }

    Event loadedAt(LocalDateTime time) {
        return new Event(eventId, app, device, user, collected, derived, time, id, createdAt, parent, merges, merged);
    }

    LocalDateTime time() {
        return derived != null ? derived : collected;
    }

    String entities() {
        return id == null ? null : Json.text(List.of(Plain.mapOf("snowplow_id", id, "created_at", iso(createdAt))));
    }

    String payload() {
        List<Map<String, Object>> entries = merged.stream().map(Event::fields).toList();
        return parent == null
                ? null
                : Json.text(Plain.mapOf("snowplow_id", parent, "merges", merges, "merged", entries));
    }

    static Map<String, Object> fields(Entry entry) {
        return Plain.mapOf(
                "snowplow_id", entry.id(), "merged_at", iso(entry.mergedAt()), "triggering_event_id", entry.trigger());
    }

    static String iso(LocalDateTime time) {
        return time == null ? null : time.format(DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS'Z'"));
    }
}
