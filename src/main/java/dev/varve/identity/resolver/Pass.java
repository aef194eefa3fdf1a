package dev.varve.identity.resolver;

import dev.varve.identity.resolver.graph.Event;
import dev.varve.identity.resolver.graph.Graph;
import dev.varve.identity.resolver.graph.Identity;
import dev.varve.identity.resolver.graph.Outcome;
import dev.varve.identity.resolver.graph.Rules;
import dev.varve.warehouse.Expressions;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Row;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Sends a batch through the rules in order, with the erasures in their places. A session cannot load while it reads,
 * so it goes by pages: only ids, times and identifiers come in, and only numbers and merge events go back.
 */
final class Pass {
    private static final int PAGE = 250_000;

    private final Scratch scratch;
    private final Graph graph;
    private final Rules rules;
    private final Deque<Requests.Request> erasures;
    private final RelationName assignments;
    private final RelationName merges;

    // What the page in hand has given so far. The number 0 stands for no identity.
    private final long[] rows;
    private final long[] numbers;
    private final long[] emptied;
    private final List<Triggered> triggered = new ArrayList<>();
    private int filled;
    private boolean emptiedAny;

    /**
     * What a pass leaves for the warehouse to join to the batch, by {@code varve__row}.
     *
     * @param assignments a table of each row's identity {@code number} and {@code emptied} columns
     * @param merges a table of merge events: the survivor's {@code number}, {@code event_id} and {@code payload}
     */
    record Findings(String assignments, String merges, boolean emptiedAny, boolean erasedAny) {}

    private record Triggered(long row, Outcome.Merge merge) {}

    private record RowEvent(Row row) implements Event {
        @Override
        public long load() {
            return row.number(1);
        }

        @Override
        public long time() {
            return row.number(2);
        }

        @Override
        public String id() {
            return Objects.requireNonNull(row.text(3));
        }

        @Override
        public @Nullable String value(int column) {
            return row.text(4 + column);
        }
    }

    private Pass(Scratch scratch, Graph graph, List<Requests.Request> erasures, int pageSize) {
        this.scratch = scratch;
        this.graph = graph;
        this.rules = new Rules(graph);
        this.erasures = new ArrayDeque<>(erasures);
        assignments = scratch.create("assignments", "varve__row bigint, number bigint, emptied bigint");
        merges = scratch.create("merges", "varve__row bigint, number bigint, event_id varchar, payload varchar");
        rows = new long[pageSize];
        numbers = new long[pageSize];
        emptied = new long[pageSize];
    }

    static Findings over(Scratch scratch, Layout layout, Batch batch, Graph graph, List<Requests.Request> erasures) {
        Expressions sql = scratch.expressions();
        String ordered = scratch.stage(
                "ordered",
                """
                select row_number() over (order by load_time, event_time, event_id) as place, narrow.*
                from (select varve__row, %s as load_time, %s as event_time, event_id, %s from %s s) narrow""",
                sql.micros("load_tstamp"),
                sql.micros("coalesce(derived_tstamp, collector_tstamp)"),
                layout.values(),
                batch.table());
        long count = scratch.count(ordered);
        if (count > PAGE) {
            scratch.index(ordered, "place");
        }
        Pass pass = new Pass(scratch, graph, erasures, (int) Math.min(count, PAGE));
        for (long done = 0; done < count; done += PAGE) {
            pass.page(
                    "select varve__row, load_time, event_time, event_id, %s from %s where place > %s and place <= %s order by place"
                            .formatted(layout.eachIdentifier("value_#"), ordered, done, done + PAGE));
        }
        return pass.finish();
    }

    private void page(String select) {
        scratch.session().read(select, this::resolve);
        scratch.session()
                .load(
                        assignments,
                        List.of("varve__row", "number", "emptied"),
                        IntStream.range(0, filled).mapToObj(this::assignment).iterator());
        if (!triggered.isEmpty()) {
            scratch.session()
                    .load(
                            merges,
                            List.of("varve__row", "number", "event_id", "payload"),
                            triggered.stream().map(Pass::mergeEvent).iterator());
        }
        filled = 0;
        triggered.clear();
    }

    private void resolve(Row row) {
        Event event = new RowEvent(row);
        while (!erasures.isEmpty() && erasures.getFirst().erasedAt() < event.load()) {
            erasures.removeFirst().applyTo(graph);
        }
        Outcome outcome = rules.resolve(event);
        Identity identity = outcome.identity();
        rows[filled] = row.number(0);
        numbers[filled] = identity == null ? 0 : identity.number();
        emptied[filled] = outcome.emptied();
        emptiedAny |= outcome.emptied() != 0;
        Outcome.Merge merge = outcome.merge();
        if (merge != null) {
            triggered.add(new Triggered(rows[filled], merge));
        }
        filled++;
    }

    private Findings finish() {
        erasures.forEach(request -> request.applyTo(graph));
        scratch.analyze(assignments.identifier());
        scratch.analyze(merges.identifier());
        boolean erasedAny = graph.identities().stream().anyMatch(identity -> identity.erasedBy() != null);
        return new Findings(assignments.identifier(), merges.identifier(), emptiedAny, erasedAny);
    }

    private List<@Nullable String> assignment(int index) {
        return Arrays.asList(Long.toString(rows[index]), Long.toString(numbers[index]), Long.toString(emptied[index]));
    }

    private static List<@Nullable String> mergeEvent(Triggered triggered) {
        Outcome.Merge merge = triggered.merge();
        return Arrays.asList(
                Long.toString(triggered.row()),
                Long.toString(merge.survivor().number()),
                merge.eventId(),
                Payloads.merge(merge));
    }
}
