package dev.varve.project.graph;

import dev.varve.project.manifest.Resource;
import dev.varve.project.manifest.UnitTest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Hands out selected nodes as they become ready: the shallowest first, then by id. Nodes that are not selected stay in
 * the graph and finish by themselves, so order and failure pass through them without any further edges.
 *
 * <p>It serves one run, and one thread at a time.
 */
public final class RunQueue {
    /** What a node waits for. */
    public enum Order {
        /** Its ancestors. */
        DEPENDENCIES,
        /** Its ancestors, the selected tests on them, and its own selected unit tests. */
        BUILD,
        /** Nothing. */
        INDEPENDENT
    }

    private static final class Step implements Comparable<Step> {
        final String id;
        final boolean selected;
        final List<Step> followers = new ArrayList<>();

        /** The node whose place in the queue this step takes: its own, or for a unit test in a build its model's. */
        String place;

        int waitingFor;
        int depth;

        @Nullable
        String failedAncestor;

        Step(String id, boolean selected) {
            this.id = id;
            this.selected = selected;
            this.place = id;
        }

        void precede(Step follower) {
            followers.add(follower);
            follower.waitingFor++;
        }

        @Override
        public int compareTo(Step other) {
            int order = depth != other.depth ? Integer.compare(depth, other.depth) : place.compareTo(other.place);
            return order != 0 ? order : id.compareTo(other.id);
        }
    }

    private final Map<String, Step> steps = new LinkedHashMap<>();
    private final PriorityQueue<Step> ready = new PriorityQueue<>();
    private int unfinished;

    RunQueue(Graph graph, Set<String> selected, Order order) {
        for (Resource member : graph.members()) {
            steps.put(member.uniqueId(), new Step(member.uniqueId(), selected.contains(member.uniqueId())));
        }
        unfinished = selected.size();
        if (order != Order.INDEPENDENT) {
            link(graph, selected, order);
        }
        Deque<Step> free = new ArrayDeque<>();
        for (Step step : steps.values()) {
            if (step.waitingFor == 0) {
                free.add(step);
            }
        }
        admit(free);
    }

    /** The next node to start, if any is ready now. */
    public Optional<String> poll() {
        Step next = ready.poll();
        return next == null ? Optional.empty() : Optional.of(next.id);
    }

    /** The failed node upstream of a polled one. The caller skips such a node, and then finishes it like any other. */
    public Optional<String> blockedBy(String id) {
        return Optional.ofNullable(step(id).failedAncestor);
    }

    /** Releases what waited for a polled node. If it failed or was blocked, all of that is blocked. */
    public void finish(String id, boolean failed) {
        Step step = step(id);
        unfinished--;
        Deque<Step> free = new ArrayDeque<>();
        release(step, failed && step.failedAncestor == null ? id : step.failedAncestor, free);
        admit(free);
    }

    public boolean isFinished() {
        return unfinished == 0;
    }

    private void link(Graph graph, Set<String> selected, Order order) {
        Map<String, List<Step>> unitTestsByModel = new LinkedHashMap<>();
        for (Resource member : graph.members()) {
            if (order == Order.BUILD && member instanceof UnitTest test && selected.contains(test.uniqueId())) {
                Step step = step(test.uniqueId());
                step.place = test.modelId();
                step.precede(step(test.modelId()));
                unitTestsByModel
                        .computeIfAbsent(test.modelId(), id -> new ArrayList<>())
                        .add(step);
            }
        }
        for (Step step : steps.values()) {
            if (step.place.equals(step.id)) {
                for (String parent : graph.parents(step.id)) {
                    holdBack(step(parent), step.id, unitTestsByModel);
                }
            }
        }
        if (order == Order.BUILD) {
            for (TestGates.Gate gate : TestGates.of(graph, selected)) {
                // One step between the two sides makes the edges a sum, and not a product.
                Step passed = new Step("", false);
                gate.tests().forEach(test -> step(test).precede(passed));
                gate.waiting().forEach(node -> holdBack(passed, node, unitTestsByModel));
            }
        }
    }

    /** A model's unit tests wait for whatever the model waits for. */
    private void holdBack(Step first, String node, Map<String, List<Step>> unitTestsByModel) {
        first.precede(step(node));
        for (Step unitTest : unitTestsByModel.getOrDefault(node, List.of())) {
            first.precede(unitTest);
        }
    }

    private void admit(Deque<Step> free) {
        while (!free.isEmpty()) {
            Step step = free.remove();
            if (step.selected) {
                ready.add(step);
            } else {
                release(step, step.failedAncestor, free);
            }
        }
    }

    private static void release(Step done, @Nullable String failure, Deque<Step> free) {
        int depth = done.selected && done.place.equals(done.id) ? done.depth + 1 : done.depth;
        for (Step follower : done.followers) {
            follower.depth = Math.max(follower.depth, depth);
            if (follower.failedAncestor == null) {
                follower.failedAncestor = failure;
            }
            follower.waitingFor--;
            if (follower.waitingFor == 0) {
                free.add(follower);
            }
        }
    }

    private Step step(String id) {
        return Objects.requireNonNull(steps.get(id), id);
    }
}
