package dev.varve.engine.identity;

import dev.varve.engine.identity.Answer.Section;
import dev.varve.format.RowFormat;
import dev.varve.identity.lookup.Connection;
import dev.varve.identity.lookup.Merge;
import dev.varve.identity.lookup.Person;
import dev.varve.identity.lookup.Report;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Puts what a lookup found into words and rows. No sentence repeats what was asked for, or holds stored text. */
final class Answers {
    private static final String ACTIVE = "active_snowplow_id";
    private static final String MERGE_COLUMNS = "snowplow_id merged_into merged_at triggering_event_id app_id";

    private Answers() {}

    /** Rows say whose they are, except in a table of one person. */
    static Answer show(List<Person> people, @Nullable LocalDateTime asOf, RowFormat format) {
        String when = asOf == null ? "" : " as of " + RowFormat.text(asOf) + " UTC";
        String sentence = switch (people.size()) {
            case 0 -> "No one has this value" + when + ".";
            case 1 -> "One person has this value" + when + ".";
            default ->
                counted(people.size(), "person", "people") + " share this value" + when
                        + ". To see one of them: varve identity show snowplow_id ID";
        };
        Owned owned = new Owned(people, format != RowFormat.TABLE || people.size() > 1);
        return new Answer(
                sentence,
                !people.isEmpty(),
                List.of(
                        section("people", "People", ACTIVE + " ids identifiers", people, Answers::row),
                        owned.list("ids", "Ids", "snowplow_id first_seen_at last_seen_at", Person::ids, Answers::row),
                        owned.list(
                                "identifiers",
                                "Identifiers",
                                "id_type id_value first_seen_at last_seen_at",
                                Person::identifiers,
                                Answers::row),
                        owned.list("merges", "Merges", MERGE_COLUMNS, Person::merges, Answers::row)));
    }

    static Answer why(Connection connection) {
        List<List<@Nullable Object>> ends = new ArrayList<>();
        List<Merge> chain = List.of();
        String sentence;
        if (connection instanceof Connection.Joined joined) {
            chain = joined.chain();
            sentence = sentence(joined);
            ends.add(cells("a", joined.from(), joined.activeId()));
            ends.add(cells("b", joined.to(), joined.activeId()));
        } else {
            Connection.Apart apart = (Connection.Apart) connection;
            sentence = sentence(apart);
            apart.first().forEach(active -> ends.add(cells("a", null, active)));
            apart.second().forEach(active -> ends.add(cells("b", null, active)));
        }
        return new Answer(
                sentence,
                connection instanceof Connection.Joined,
                List.of(
                        section("ends", "Ends", "argument snowplow_id " + ACTIVE, ends, row -> row),
                        section("merges", "Merges, from a to b", MERGE_COLUMNS, chain, Answers::row)));
    }

    static Answer report(Report report, boolean hashed) {
        String clusterColumns = ACTIVE + " ids identifiers";
        return new Answer(
                counted(report.people(), "person", "people") + " with " + counted(report.ids(), "id", "ids") + ".",
                true,
                List.of(
                        section(
                                "sizes",
                                "Cluster sizes",
                                "min_ids max_ids people ids",
                                report.sizes(),
                                size -> cells(size.least(), size.most(), size.people(), size.ids())),
                        section("largest", "Most ids", clusterColumns, report.largest(), Answers::row),
                        section("most_identifiers", "Most identifiers", clusterColumns, report.richest(), Answers::row),
                        section(
                                "shared_values",
                                "Values seen with the most ids: candidates for `blocked`"
                                        + (hashed ? ", which takes the originals of these hashes" : ""),
                                "id_type id_value ids people",
                                report.shared(),
                                value -> cells(value.type(), value.value(), value.ids(), value.people()))));
    }

    private static String sentence(Connection.Joined joined) {
        if (joined.chain().isEmpty()) {
            return "They are one person, and no merge was needed: they meet in the same id.";
        }
        LocalDateTime last =
                Collections.max(joined.chain().stream().map(Merge::mergedAt).toList());
        return "They are one person, through " + counted(joined.chain().size(), "merge", "merges")
                + ". The chain was complete at " + RowFormat.text(last) + " UTC.";
    }

    private static String sentence(Connection.Apart apart) {
        if (apart.first().isEmpty() && apart.second().isEmpty()) {
            return "Neither argument is a known id or identifier.";
        }
        if (apart.first().isEmpty() || apart.second().isEmpty()) {
            return "The " + (apart.first().isEmpty() ? "first" : "second")
                    + " argument is not a known id or identifier.";
        }
        return "They are not joined: they belong to different people.";
    }

    private record Owned(List<Person> people, boolean named) {
        <T> Section list(
                String name,
                String title,
                String columns,
                Function<Person, List<T>> items,
                Function<T, List<@Nullable Object>> toRow) {
            List<List<@Nullable Object>> rows = new ArrayList<>();
            for (Person person : people) {
                for (T item : items.apply(person)) {
                    List<@Nullable Object> row = named ? cells(person.activeId()) : cells();
                    row.addAll(toRow.apply(item));
                    rows.add(row);
                }
            }
            return section(name, title, named ? ACTIVE + " " + columns : columns, rows, row -> row);
        }
    }

    private static <T> Section section(
            String name, String title, String columns, List<T> items, Function<T, List<@Nullable Object>> toRow) {
        return new Section(
                name,
                title,
                List.of(columns.split(" ", -1)),
                items.stream().map(toRow).toList());
    }

    private static List<@Nullable Object> row(Person person) {
        return cells(person.activeId(), (long) person.ids().size(), (long)
                person.identifiers().size());
    }

    private static List<@Nullable Object> row(Person.Id id) {
        Person.Seen seen = id.seen();
        return seen == null ? cells(id.id(), null, null) : cells(id.id(), seen.first(), seen.last());
    }

    private static List<@Nullable Object> row(Person.Value value) {
        return cells(
                value.type(), value.value(), value.seen().first(), value.seen().last());
    }

    private static List<@Nullable Object> row(Merge merge) {
        return cells(merge.child(), merge.parent(), merge.mergedAt(), merge.eventId(), merge.appId());
    }

    private static List<@Nullable Object> row(Report.Cluster cluster) {
        return cells(cluster.activeId(), cluster.ids(), cluster.identifiers());
    }

    private static List<@Nullable Object> cells(@Nullable Object... values) {
        List<@Nullable Object> cells = new ArrayList<>();
        cells.addAll(Arrays.asList(values));
        return cells;
    }

    private static String counted(long count, String one, String many) {
        return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? one : many);
    }
}
