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
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Sends a batch through the rules in order, with the erasures in their places. Only ids, times and identifiers come in,
 * and only numbers and merge events go back.
 */
final class Pass {
    private final Graph graph;
    private final Rules rules;
    private final Deque<Requests.Request> erasures;
    private final Spool assignments;
    private final Spool merges;
    private boolean emptiedAny;

    /**
     * What a pass leaves for the warehouse to join to the batch, by {@code varve__row}.
     *
     * @param assignments a table of each row's identity {@code number}, 0 for none, and its {@code emptied} columns
     * @param merges a table of merge events: the survivor's {@code number}, {@code event_id} and {@code payload}
     */
    record Findings(String assignments, String merges, boolean emptiedAny, boolean erasedAny) {}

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

    private Pass(Graph graph, List<Requests.Request> erasures, Spool assignments, Spool merges) {
        this.graph = graph;
        this.rules = new Rules(graph);
        this.erasures = new ArrayDeque<>(erasures);
        this.assignments = assignments;
        this.merges = merges;
    }

    static Findings over(Scratch scratch, Layout layout, Batch batch, Graph graph, List<Requests.Request> erasures) {
        Expressions sql = scratch.expressions();
        String ordered = "select varve__row, %s, %s, %s, %s from %s s order by 2, 3, 4"
                .formatted(
                        sql.micros("load_tstamp"),
                        sql.micros("coalesce(derived_tstamp, collector_tstamp)"),
                        sql.text("event_id"),
                        layout.values(),
                        batch.table());
        try (Spool assignments = new Spool();
                Spool merges = new Spool()) {
            Pass pass = new Pass(graph, erasures, assignments, merges);
            scratch.session().read(ordered, pass::resolve);
            return pass.finish(scratch);
        }
    }

    private void resolve(Row row) {
        Event event = new RowEvent(row);
        while (!erasures.isEmpty() && erasures.getFirst().erasedAt() < event.load()) {
            erasures.removeFirst().applyTo(graph);
        }
        Outcome outcome = rules.resolve(event);
        Identity identity = outcome.identity();
        long key = row.number(0);
        assignments
                .newRow()
                .put(key)
                .put(identity == null ? 0 : identity.number())
                .put(outcome.emptied());
        emptiedAny |= outcome.emptied() != 0;
        Outcome.Merge merge = outcome.merge();
        if (merge != null) {
            merges.newRow()
                    .put(key)
                    .put(merge.survivor().number())
                    .put(merge.eventId())
                    .put(Payloads.merge(merge));
        }
    }

    private Findings finish(Scratch scratch) {
        erasures.forEach(request -> request.applyTo(graph));
        RelationName assigned = scratch.create("assignments", "varve__row bigint, number bigint, emptied bigint");
        assignments.drainTo(
                scratch.session(),
                assigned,
                (from, to) ->
                        to.number(from.takeNumber()).number(from.takeNumber()).number(from.takeNumber()));
        RelationName merged =
                scratch.create("merges", "varve__row bigint, number bigint, event_id varchar, payload varchar");
        merges.drainTo(
                scratch.session(),
                merged,
                (from, to) -> to.number(from.takeNumber())
                        .number(from.takeNumber())
                        .text(from.takeText())
                        .text(from.takeText()));

        boolean erasedAny = graph.identities().stream().anyMatch(identity -> identity.erasedBy() != null);
        return new Findings(scratch.filled(assigned), scratch.filled(merged), emptiedAny, erasedAny);
    }
}
