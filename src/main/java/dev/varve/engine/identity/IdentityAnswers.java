package dev.varve.engine.identity;

import dev.varve.engine.run.Workspace;
import dev.varve.format.Plain;
import dev.varve.format.RowFormat;
import dev.varve.identity.lookup.Lookup;
import dev.varve.identity.lookup.Merge;
import dev.varve.identity.lookup.Person;
import dev.varve.identity.lookup.Report;
import dev.varve.identity.lookup.Sightings;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What the {@code identity} commands find out, as plain values for a page. Times are text, in UTC.
 *
 * @param limit the most rows of any list
 */
public record IdentityAnswers(Workspace workspace, int limit) {
    private static final int RANKED = 10;
    private static final int PEOPLE = 10;
    private static final int IDENTIFIERS_OF_AN_ID = 3;

    /** As {@code identity report}. */
    public Map<String, Object> report() {
        return LookupTasks.ask(workspace, lookup -> {
            Report report = lookup.report(Math.min(limit, RANKED));
            List<?> largest = report.largest().stream()
                    .map(each ->
                            Plain.mapOf("id", each.activeId(), "ids", each.ids(), "identifiers", each.identifiers()))
                    .toList();
            List<?> shared = report.shared().stream()
                    .map(each -> Plain.mapOf(
                            "type", each.type(), "value", each.value(), "ids", each.ids(), "people", each.people()))
                    .toList();
            return Plain.mapOf(
                    "types", lookup.types(),
                    "people", report.people(),
                    "ids", report.ids(),
                    "largest", largest,
                    "shared", shared);
        });
    }

    /** As {@code identity show}, with the moments at which today's answer took shape. */
    public Map<String, Object> people(String type, String value, @Nullable String time) {
        return LookupTasks.ask(workspace, lookup -> {
            LocalDateTime asOf = time == null ? null : lookup.time(time);
            List<Person> today = lookup.people(type, value, null);
            List<Person> people = asOf == null ? today : lookup.people(type, value, asOf);
            List<?> shown = people.stream()
                    .limit(Math.min(limit, PEOPLE))
                    .map(person -> person(lookup, person, asOf))
                    .toList();
            return Plain.mapOf(
                    "types", lookup.types(),
                    "hashed", lookup.isHashed(),
                    "asOf", text(asOf),
                    "moments", moments(today),
                    "count", people.size(),
                    "people", shown);
        });
    }

    /** When an id or an identifier first appeared or a merge happened, thinned out evenly to the limit. */
    private List<String> moments(List<Person> people) {
        SortedSet<LocalDateTime> times = new TreeSet<>();
        for (Person person : people) {
            person.merges().forEach(merge -> times.add(merge.mergedAt()));
            person.identifiers().forEach(value -> times.add(value.seen().first()));
            for (Person.Id id : person.ids()) {
                if (id.seen() != null) {
                    times.add(id.seen().first());
                }
            }
        }
        List<LocalDateTime> all = List.copyOf(times);
        int count = Math.min(limit, all.size());
        List<String> moments = new ArrayList<>();
        for (long step = 0; step < count; step++) {
            moments.add(RowFormat.text(all.get((int) (step * all.size() / count))));
        }
        return moments;
    }

    private Map<String, Object> person(Lookup lookup, Person person, @Nullable LocalDateTime asOf) {
        List<Merge> merges = nearestMerges(person);
        Map<String, List<Object>> seenWith = new LinkedHashMap<>();
        seenWith.put(person.activeId(), new ArrayList<>());
        merges.forEach(merge -> seenWith.put(merge.child(), new ArrayList<>()));
        for (Sightings.Sighting each : lookup.sightings().of(seenWith.keySet(), asOf, IDENTIFIERS_OF_AN_ID)) {
            seenWith.computeIfAbsent(each.id(), id -> new ArrayList<>())
                    .add(Plain.mapOf("type", each.type(), "value", each.value()));
        }
        List<Object> ids = new ArrayList<>();
        seenWith.forEach((id, values) -> ids.add(Plain.mapOf("id", id, "seenWith", values)));
        List<?> identifiers = person.identifiers().stream()
                .limit(limit)
                .map(each -> Plain.mapOf(
                        "type", each.type(),
                        "value", each.value(),
                        "first", text(each.seen().first()),
                        "last", text(each.seen().last())))
                .toList();
        return Plain.mapOf(
                "activeId", person.activeId(),
                "idCount", person.ids().size(),
                "identifierCount", person.identifiers().size(),
                "ids", ids,
                "identifiers", identifiers,
                "merges", merges.stream().map(IdentityAnswers::merge).toList());
    }

    /** From the active id outwards, so that what the limit leaves is still one tree. */
    private List<Merge> nearestMerges(Person person) {
        Map<String, List<Merge>> into = new HashMap<>();
        person.merges()
                .forEach(merge -> into.computeIfAbsent(merge.parent(), id -> new ArrayList<>())
                        .add(merge));
        List<Merge> reached = new ArrayList<>(into.getOrDefault(person.activeId(), List.of()));
        for (int next = 0; next < reached.size() && reached.size() < limit; next++) {
            reached.addAll(into.getOrDefault(reached.get(next).child(), List.of()));
        }
        return reached.subList(0, Math.min(limit, reached.size()));
    }

    private static Map<String, Object> merge(Merge merge) {
        return Plain.mapOf(
                "child", merge.child(),
                "parent", merge.parent(),
                "at", text(merge.mergedAt()),
                "event", merge.eventId(),
                "app", merge.appId());
    }

    private static @Nullable String text(@Nullable LocalDateTime time) {
        return time == null ? null : RowFormat.text(time);
    }
}
