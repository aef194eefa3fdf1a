package dev.varve.identity.lookup;

import dev.varve.identity.lookup.Person.Seen;
import dev.varve.identity.state.StoredState;
import dev.varve.warehouse.Session;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Reads the clusters that hold a term, in a few statements whatever their size or depth. Links are only ever added as
 * time goes on, so a past cluster is found within today's by leaving out the later links.
 *
 * @param asOf null for now
 */
record Clusters(
        Session session, StoredState state, @Nullable LocalDateTime asOf) {
    private static final Comparator<Person.Id> IDS_BY_AGE = Comparator.comparing((Person.Id id) ->
                    id.seen() == null ? LocalDateTime.MAX : id.seen().first())
            .thenComparing(Person.Id::id);
    private static final Comparator<Person.Value> VALUES_BY_TYPE = Comparator.comparing(Person.Value::type)
            .thenComparing(value -> value.seen().first())
            .thenComparing(Person.Value::value);

    /** The ids that are the term, and then those that were seen with it, from the first to have it. */
    List<String> holders(Term term) {
        return Cells.read(
                session,
                "select id from (%s) holder group by id order by min(since) nulls first, id"
                        .formatted(holderQuery(term)),
                row -> row.text(0));
    }

    Forest forest(List<Term> terms) {
        return new Forest(Cells.read(
                session,
                "select snowplow_id, parent_id, merged_at, trigger_id, app_id from %s where active_id in (%s) and %s"
                        .formatted(state.links(), activeQuery(terms), reached("merged_at")),
                row -> new Merge(row.text(0), row.text(1), row.time(2), row.text(3), row.optionalText(4))));
    }

    List<Person> people(Term term) {
        List<String> holders = holders(term);
        if (holders.isEmpty()) {
            return List.of();
        }
        Forest forest = forest(List.of(term));
        Map<String, Draft> drafts = new HashMap<>();
        for (Merge merge : forest.merges()) {
            Draft draft = draft(drafts, forest.activeId(merge.child()));
            draft.merges.add(merge);
            draft.ids.put(merge.child(), null);
        }
        String members = """
                where snowplow_id in (%1$s union select snowplow_id from %2$s where active_id in (%1$s)) and %3$s""".formatted(activeQuery(List.of(term)), state.links(), reached("first_at"));
        for (Cells row : rows("select snowplow_id, first_at, last_at from " + state.ids() + " " + members)) {
            draft(drafts, forest.activeId(row.text(0))).ids.put(row.text(0), seen(row));
        }
        for (Cells row : rows(
                "select snowplow_id, first_at, last_at, id_type, id_value from " + state.values() + " " + members)) {
            draft(drafts, forest.activeId(row.text(0)))
                    .values
                    .merge(List.of(row.text(3), row.text(4)), seen(row), Seen::and);
        }
        return forest.activeIds(holders).stream()
                .map(active -> draft(drafts, active).person())
                .toList();
    }

    private List<Cells> rows(String select) {
        return Cells.read(session, select, row -> row);
    }

    private static Draft draft(Map<String, Draft> drafts, String activeId) {
        return drafts.computeIfAbsent(activeId, Draft::new);
    }

    private Seen seen(Cells row) {
        return new Seen(row.time(1), asOf != null && row.time(2).isAfter(asOf) ? null : row.time(2));
    }

    private String holderQuery(Term term) {
        List<String> selects = new ArrayList<>();
        if (term.id() != null) {
            String exact = "select %1$s as id, "
                    + session.dialect().expressions().noTime() + " as since from %2$s where %1$s = %3$s and %4$s";
            String id = session.dialect().literal(term.id());
            selects.add(exact.formatted("snowplow_id", state.ids(), id, reached("first_at")));
            selects.add(exact.formatted("snowplow_id", state.links(), id, reached("merged_at")));
            selects.add(exact.formatted("parent_id", state.links(), id, reached("merged_at")));
        }
        if (!term.types().isEmpty()) {
            selects.add(
                    "select snowplow_id as id, first_at as since from %s where id_type in (%s) and id_value in (%s) and %s"
                            .formatted(
                                    state.values(),
                                    literals(term.types()),
                                    literals(term.values()),
                                    reached("first_at")));
        }
        return String.join("\nunion ", selects);
    }

    /** Today's active ids of the holders. */
    private String activeQuery(List<Term> terms) {
        return "select coalesce(link.active_id, holder.id) from (%s) holder left join %s link on link.snowplow_id = holder.id"
                .formatted(
                        terms.stream().map(this::holderQuery).collect(Collectors.joining("\nunion ")), state.links());
    }

    private String reached(String time) {
        return asOf == null ? "true" : time + " <= " + session.dialect().literal(asOf);
    }

    private String literals(List<String> texts) {
        return texts.stream().map(session.dialect()::literal).collect(Collectors.joining(", "));
    }

    /** A person whose rows are still arriving. */
    private static final class Draft {
        private final String activeId;
        private final Map<String, @Nullable Seen> ids = new HashMap<>();
        private final Map<List<String>, Seen> values = new HashMap<>();
        private final List<Merge> merges = new ArrayList<>();

        Draft(String activeId) {
            this.activeId = activeId;
            ids.put(activeId, null);
        }

        Person person() {
            List<Person.Id> allIds = new ArrayList<>();
            ids.forEach((id, seen) -> allIds.add(new Person.Id(id, seen)));
            allIds.sort(IDS_BY_AGE);
            List<Person.Value> identifiers = new ArrayList<>();
            values.forEach((key, seen) -> identifiers.add(new Person.Value(key.get(0), key.get(1), seen)));
            identifiers.sort(VALUES_BY_TYPE);
            return new Person(activeId, allIds, identifiers, merges);
        }
    }
}
