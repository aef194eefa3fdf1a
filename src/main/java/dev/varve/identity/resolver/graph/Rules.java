package dev.varve.identity.resolver.graph;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes rows one at a time, in their order, and changes the graph as each demands. */
public final class Rules {
    private static final long MICROS_A_DAY = 86_400_000_000L;

    private final Graph graph;
    private final Ids ids = new Ids();
    private final List<ValueTable> columns = new ArrayList<>();
    private final List<IdentifierType> limitedTypes = new ArrayList<>();

    // These describe the row in hand, and are used again to spare the collector.
    private final @Nullable Value[] byColumn;
    private final List<Value> values = new ArrayList<>();
    private final List<Value> dropped = new ArrayList<>();
    private final List<Identity> candidates = new ArrayList<>();

    public Rules(Graph graph) {
        this.graph = graph;
        for (ValueTable each : graph.values()) {
            each.type().columns().forEach(column -> columns.add(each));
            if (each.type().limit() != IdentifierType.UNBOUNDED && !each.type().unique()) {
                limitedTypes.add(each.type());
            }
        }
        byColumn = new Value[columns.size()];
    }

    public Outcome resolve(Event event) {
        int day = (int) Math.floorDiv(event.load(), MICROS_A_DAY);
        long ignored = read(event, day);
        if (values.isEmpty()) {
            return new Outcome(null, ignored, null);
        }
        boolean addsNothing = findCandidates();
        if (isContested()) {
            return new Outcome(anonymous(event), ignored, null);
        }
        dropped.clear();
        while (!addsNothing && exceedsLimit(day)) {
            dropped.add(values.remove(values.size() - 1));
            addsNothing = findCandidates();
        }
        Identity identity = candidates.isEmpty() ? create(event) : oldestCandidate();
        Outcome.Merge merge = candidates.size() > 1 ? merge(identity, event) : null;
        if (!addsNothing) {
            values.forEach(value -> value.tie(identity, Tie.HELD));
        }
        long emptied = dropped.isEmpty() ? ignored : ignored | noteDropped(identity);
        identity.noteLoad(event.load());
        return new Outcome(identity, emptied, merge);
    }

    /** Finds the row's distinct values, and gives a bit for each column whose text is no identifier. */
    private long read(Event event, int day) {
        values.clear();
        long ignored = 0;
        for (int column = 0; column < byColumn.length; column++) {
            String text = event.value(column);
            Value value = text == null ? null : columns.get(column).find(text, day);
            byColumn[column] = value;
            if (value != null && !values.contains(value)) {
                value.expireBy(day);
                value.lastSeen = day;
                values.add(value);
            } else if (value == null && text != null) {
                ignored |= 1L << column;
            }
        }
        return ignored;
    }

    /** Says whether one identity is known to hold all the values already, as it does for most rows. */
    private boolean findCandidates() {
        candidates.clear();
        Value unique = values.get(0).type.unique() ? values.get(0) : null;
        boolean allHeld = true;
        for (int i = 0; i < values.size(); i++) {
            Identity holder = values.get(i).holder();
            if (holder == null || (unique != null && holder.unique() != null && holder.unique() != unique)) {
                allHeld = false;
            } else if (!candidates.contains(holder)) {
                candidates.add(holder);
            }
        }
        return allHeld && candidates.size() == 1;
    }

    private boolean isContested() {
        if (values.get(0).type.unique()) {
            return false;
        }
        int known = 0;
        for (int i = 0; i < candidates.size(); i++) {
            known += candidates.get(i).unique() == null ? 0 : 1;
        }
        for (int i = 0; i < values.size(); i++) {
            known += values.get(i).isShared() ? 1 : 0;
        }
        return known > 1;
    }

    private Identity anonymous(Event event) {
        Value contested =
                values.stream().filter(Rules::isHeldByKnownUser).findFirst().orElseThrow();
        Identity kept = contested.anonymous();
        Identity identity = kept == null ? create(event) : kept;
        values.forEach(value -> value.tie(identity, value == contested ? Tie.KEPT : Tie.SHOWN));
        identity.noteLoad(event.load());
        return identity;
    }

    private static boolean isHeldByKnownUser(Value value) {
        Identity holder = value.holder();
        return holder != null && holder.unique() != null;
    }

    private boolean exceedsLimit(int day) {
        if (limitedTypes.isEmpty()) {
            return false;
        }
        Set<Value> together = new HashSet<>(values);
        for (Identity candidate : candidates) {
            candidate.limitedOn(day).forEach(link -> together.add(link.value));
        }
        for (IdentifierType type : limitedTypes) {
            int count = 0;
            for (Value value : together) {
                count += value.type.name().equals(type.name()) ? 1 : 0;
            }
            if (count > type.limit()) {
                return true;
            }
        }
        return false;
    }

    /** Ties the dropped values to the row's identity, and gives a bit for each of their columns. */
    private long noteDropped(Identity identity) {
        dropped.forEach(value -> value.tie(identity, Tie.DROPPED));
        long bits = 0;
        for (int column = 0; column < byColumn.length; column++) {
            bits |= dropped.contains(byColumn[column]) ? 1L << column : 0;
        }
        return bits;
    }

    private Identity create(Event event) {
        return graph.create(ids.identity(event.id()), event.time(), event.load());
    }

    private Identity oldestCandidate() {
        Identity oldest = candidates.get(0);
        for (int i = 1; i < candidates.size(); i++) {
            oldest = candidates.get(i).isOlderThan(oldest) ? candidates.get(i) : oldest;
        }
        return oldest;
    }

    private Outcome.Merge merge(Identity survivor, Event event) {
        List<Absorption> older = new ArrayList<>();
        candidates.forEach(candidate -> older.addAll(candidate.latest()));
        List<Absorption> listed = new ArrayList<>(Absorption.latestOf(older));
        String trigger = event.id();
        for (Identity candidate : candidates) {
            if (candidate != survivor) {
                Absorption absorption = new Absorption(candidate, event.time(), trigger);
                survivor.absorb(absorption);
                listed.add(absorption);
            }
        }
        survivor.setLatest(Absorption.latestOf(listed));
        return new Outcome.Merge(ids.mergeEvent(trigger), survivor, listed);
    }
}
