package dev.varve.identity.state;

import java.util.ArrayList;
import java.util.List;

/**
 * Walks chains of links in a number of statements that grows with the logarithm of their depth. Rung k holds, for each
 * {@code id} that has one, the ancestor {@code up} that is 2^k links away, and the greatest {@code weight} on the way.
 */
final class Ladder {
    private final Scratch scratch;
    private final String purpose;
    private final List<String> rungs = new ArrayList<>();
    private final long endless;

    /** Builds the rungs over a query of {@code id}, {@code up} and {@code weight} with at most one row for each id. */
    Ladder(Scratch scratch, String purpose, String links) {
        this.scratch = scratch;
        this.purpose = purpose;
        rungs.add(scratch.sketch(purpose + "_0", links));
        long below = -1;
        long count = scratch.count(top());
        // Each rung loses the ids whose chains end within its reach. One that loses none holds only endless chains.
        while (count > 0 && count != below) {
            addRung();
            below = count;
            count = scratch.count(top());
        }
        this.endless = count;
    }

    boolean hasCycles() {
        return endless > 0;
    }

    /** The keys of the ids that lie on a cycle or lead into one. */
    String endlessIds() {
        return top();
    }

    /** A query for the greatest weight on each cycle. */
    String heaviestOnCycles() {
        // A walk as long as there are ids ends on a cycle, and one that starts there goes all the way round.
        while (1L << (rungs.size() - 1) < endless) {
            addRung();
        }
        return "select weight from %1$s where id in (select up from %1$s)".formatted(top());
    }

    /** Rows of each {@code id}, the end of its chain as {@code up}, and the greatest {@code weight} on the way. */
    String ends() {
        return climb("true");
    }

    /** The same for the furthest ancestor that an id reaches by no link that weighs more than its own. */
    String plateaus() {
        return climb("rung.weight <= walk.weight");
    }

    /** The top rung is empty, so each walk can be made of the others, longest first. */
    private String climb(String allowed) {
        String walk = rungs.get(0);
        for (int k = rungs.size() - 2; k >= 0; k--) {
            walk = scratch.sketch(purpose + "_walk_" + k, """
                    select walk.id, coalesce(rung.up, walk.up) as up, greatest(walk.weight, rung.weight) as weight
                    from %s walk left join %s rung on rung.id = walk.up and %s""".formatted(walk, rungs.get(k), allowed));
        }
        return walk;
    }

    private void addRung() {
        rungs.add(scratch.stage(purpose + "_" + rungs.size(), """
                select near.id, far.up, greatest(near.weight, far.weight) as weight
                from %1$s near join %1$s far on far.id = near.up""".formatted(top())));
    }

    private String top() {
        return rungs.get(rungs.size() - 1);
    }
}
