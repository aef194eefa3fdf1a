package dev.varve.identity.state;

import static dev.varve.testing.TestDatabase.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Comparator.nullsFirst;
import static java.util.stream.Collectors.groupingBy;

import dev.varve.format.Digests;
import dev.varve.format.Json;
import dev.varve.identity.state.Event.Entry;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The six tables as their definitions give them, worked out in memory and one claim at a time. It omits run times. */
final class ExpectedTables {
    private static final Comparator<String> BYTES =
            nullsFirst(comparing(text -> text.getBytes(UTF_8), Arrays::compareUnsigned));
    private static final Comparator<Event> SIGHTINGS =
            comparing(Event::time).thenComparing(Event::eventId, BYTES).thenComparing(Event::app, BYTES);
    private static final Comparator<Claim> CLAIMS = comparing(Claim::bare)
            .thenComparing(Claim::mergedAt)
            .thenComparing(Claim::newest)
            .thenComparing(Claim::size)
            .thenComparing(Claim::parent, BYTES)
            .thenComparing(Claim::child, BYTES)
            .thenComparing(Claim::trigger, BYTES)
            .thenComparing(Claim::app, BYTES);

    private record Claim(
            boolean bare,
            LocalDateTime mergedAt,
            LocalDateTime newest,
            int size,
            String parent,
            String child,
            String trigger,
            String app) {}

    private final Map<String, Claim> links = new HashMap<>();
    private final Map<IdentityTable, List<List<Object>>> tables = new LinkedHashMap<>();

    ExpectedTables(List<Event> rows) {
        List<Event> events = rows.stream()
                .filter(event -> event.eventId() != null && event.time() != null)
                .toList();
        List<Event> merges =
                events.stream().filter(event -> event.parent() != null).toList();
        List<Event> sightings =
                events.stream().filter(event -> event.id() != null).toList();
        merges.stream().flatMap(ExpectedTables::claims).sorted(CLAIMS).forEach(claim -> {
            if (!links.containsKey(claim.child()) && !active(claim.parent()).equals(claim.child())) {
                links.put(claim.child(), claim);
            }
        });
        links.values().forEach(this::addLink);
        merges.stream().collect(groupingBy(Event::eventId)).values().forEach(this::addMergeEvent);
        sightings.stream().collect(groupingBy(Event::id)).forEach(this::addIdentity);
        addValues(sightings, "domain_userid", Event::device);
        addValues(sightings, "user_id", Event::user);
    }

    List<List<Object>> rows(IdentityTable table) {
        return tables.computeIfAbsent(table, none -> new ArrayList<>());
    }

    private void add(IdentityTable table, Object... values) {
        rows(table).add(row(values));
    }

    private String active(String id) {
        return links.containsKey(id) ? active(links.get(id).parent()) : id;
    }

    private static List<String> listed(Event event) {
        return Stream.concat(event.merges().stream(), event.merged().stream().map(Entry::id))
                .distinct()
                .sorted(BYTES)
                .toList();
    }

    private static Stream<Claim> claims(Event event) {
        LocalDateTime newest = event.merged().stream()
                .map(Entry::mergedAt)
                .filter(Objects::nonNull)
                .max(naturalOrder())
                .orElse(event.time());
        return Stream.concat(event.merged().stream(), event.merges().stream().map(id -> new Entry(id, null, null)))
                .map(entry -> {
                    boolean bare = entry.mergedAt() == null;
                    return new Claim(
                            bare,
                            bare ? newest : entry.mergedAt(),
                            newest,
                            listed(event).size(),
                            event.parent(),
                            entry.id(),
                            bare || entry.trigger() == null ? event.eventId() : entry.trigger(),
                            event.app());
                });
    }

    private void addLink(Claim link) {
        add(IdentityTable.SNOWPLOW_ID_MAPPING, active(link.child()), link.child(), link.mergedAt());
        TreeMap<LocalDateTime, String> moves = new TreeMap<>();
        LocalDateTime reached = link.mergedAt();
        for (Claim step = link; step != null; step = links.get(step.parent())) {
            reached = Collections.max(List.of(reached, step.mergedAt()));
            moves.put(reached, step.parent());
        }
        moves.forEach((time, ancestor) -> {
            LocalDateTime next = moves.higherKey(time);
            add(IdentityTable.ID_MAPPING_SCD, ancestor, link.child(), time, next, next == null, "merged");
            String key = key(ancestor, link.child(), text(time));
            add(IdentityTable.ID_CHANGES, key, ancestor, link.child(), time, "merged", link.trigger(), link.app());
        });
    }

    private void addMergeEvent(List<Event> copies) {
        Event event = Collections.min(
                copies,
                comparing(Event::collected, nullsFirst(naturalOrder()))
                        .thenComparing(Event::time)
                        .thenComparing(Event::payload, BYTES));
        List<Map<String, Object>> entries = event.merged().stream()
                .filter(entry -> entry.mergedAt() != null)
                .sorted(comparing(Entry::id, BYTES)
                        .thenComparing(Entry::mergedAt)
                        .thenComparing(Entry::trigger, BYTES))
                .map(Event::fields)
                .toList();
        add(
                IdentityTable.MERGE_EVENTS,
                event.eventId(),
                event.parent(),
                event.collected(),
                event.time(),
                Json.text(listed(event)),
                Json.text(entries));
    }

    private void addIdentity(String id, List<Event> sightings) {
        Event first = Collections.min(sightings, SIGHTINGS);
        Event last = Collections.max(sightings, SIGHTINGS);
        LocalDateTime created = sightings.stream()
                .map(Event::createdAt)
                .filter(Objects::nonNull)
                .min(naturalOrder())
                .orElse(null);
        add(
                IdentityTable.NEW_IDENTITIES,
                id,
                created,
                first.eventId(),
                first.app(),
                last.app(),
                first.time(),
                last.time(),
                latest(sightings, Event::device),
                latest(sightings, Event::user));
        String key = key(id, "", text(first.time()));
        add(IdentityTable.ID_CHANGES, key, id, null, first.time(), "created", first.eventId(), first.app());
        LocalDateTime moved = links.containsKey(id) ? links.get(id).mergedAt() : null;
        if (moved == null || first.time().isBefore(moved)) {
            add(IdentityTable.ID_MAPPING_SCD, id, id, first.time(), moved, moved == null, "created");
        }
    }

    private static Stream<Event> having(List<Event> sightings, Function<Event, String> value) {
        return sightings.stream()
                .filter(event ->
                        value.apply(event) != null && !value.apply(event).isEmpty());
    }

    private static String latest(List<Event> sightings, Function<Event, String> value) {
        return having(sightings, value)
                .max(SIGHTINGS.thenComparing(value, BYTES))
                .map(value)
                .orElse(null);
    }

    private void addValues(List<Event> sightings, String type, Function<Event, String> value) {
        having(sightings, value)
                .collect(groupingBy(event -> List.of(active(event.id()), value.apply(event))))
                .forEach((pair, seen) -> {
                    Event first = Collections.min(seen, SIGHTINGS);
                    Event last = Collections.max(seen, SIGHTINGS);
                    add(
                            IdentityTable.IDENTIFIER_MAPPING,
                            pair.get(0),
                            type,
                            pair.get(1),
                            first.eventId(),
                            first.app(),
                            last.app(),
                            first.time(),
                            last.time(),
                            key(pair.get(0), type, pair.get(1)));
                });
    }

    private static String key(String... parts) {
        return Digests.hex("MD5", String.join("|", parts));
    }

    private static String text(LocalDateTime time) {
        return time.format(DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSSSSS"));
    }
}
