package dev.varve.identity.state;

import static dev.varve.identity.state.StateTable.CLAIMS;
import static dev.varve.identity.state.StateTable.LINKS;
import static dev.varve.identity.state.StateTable.MOVES;

import dev.varve.identity.work.Conditions;
import java.util.List;
import java.util.stream.Collectors;

/** Derives {@code LINKS} and {@code MOVES} from the claims: of all ids, or of the clusters that a run touches. */
final class Links {
    static final String CLAIM_ORDER =
            "is_bare, merged_at, newest_at, size, parent_id, snowplow_id, trigger_id, app_id nulls first";

    /** The columns that users see, whose change gives a row a new {@code changed_at}. */
    private static final List<String> SHOWN_OF_LINK = List.of("snowplow_id", "active_id", "merged_at");

    private static final List<String> SHOWN_OF_MOVE =
            List.of("snowplow_id", "ancestor_id", "effective_at", "trigger_id", "app_id");

    private final Scratch scratch;
    private final Store store;
    private final String now;

    /** Two queries, with all the columns of their tables but {@code changed_at}. */
    private record Derived(String links, String moves) {}

    Links(Scratch scratch, Store store, String now) {
        this.scratch = scratch;
        this.store = store;
        this.now = now;
    }

    /** A query for the first of the claims that share these columns. */
    static String firstClaims(String rows, String key) {
        return """
                select %s from (select *, row_number() over (partition by %s order by %s) as place from %s rival) placed
                where place = 1""".formatted(CLAIMS.columnList(), key, CLAIM_ORDER, rows);
    }

    /** Makes the tables anew. */
    void store() {
        Derived derived = derive(store.name(CLAIMS));
        store.fill(LINKS, "select *, " + now + " from (" + derived.links() + ") link");
        store.fill(MOVES, "select *, " + now + " from (" + derived.moves() + ") move");
    }

    /** Works out the clusters of these ids again, and writes what differs. */
    void update(String keys, Changes changes) {
        if (scratch.count(keys) == 0) {
            return;
        }
        String scope = reachOf(keys);
        Derived derived = derive(
                scratch.sketch("claims", "select * from " + store.rows(CLAIMS, "snowplow_id", scope) + " claim"));
        String oldLinks = scratch.stage("old_links", old(LINKS, scope));
        String oldMoves = scratch.sketch("old_moves", old(MOVES, scope));
        String relinked = reconcile(LINKS, oldLinks, derived.links(), SHOWN_OF_LINK);
        changes.note(Changes.Topic.HISTORY, relinked);
        changes.note(Changes.Topic.HISTORY, reconcile(MOVES, oldMoves, derived.moves(), SHOWN_OF_MOVE));
        changes.note(Changes.Topic.CLUSTERS, store.activeIds(relinked));
        changes.note(Changes.Topic.CLUSTERS, """
                (select coalesce(link.active_id, moved.id) as id
                from %s moved left join %s link on link.snowplow_id = moved.id)""".formatted(relinked, oldLinks));
    }

    /**
     * The members of the ids' clusters, and of every cluster that one of them has a claim on: a member that loses its
     * link may fall back on that claim. No link outside depends on what happens in here.
     */
    private String reachOf(String keys) {
        String scope = scratch.stage("scope", membersOf(keys));
        while (true) {
            String beyond = scratch.sketch("beyond", """
                    select distinct parent_id as id from %s claim
                    where not exists (select 1 from %s member where member.id = claim.parent_id)""".formatted(store.rows(CLAIMS, "snowplow_id", scope), scope));
            if (scratch.count(beyond) == 0) {
                return scope;
            }
            scope = scratch.bench().extend(scope, membersOf(beyond));
        }
    }

    private String membersOf(String keys) {
        String active = scratch.sketch("active", "select id from " + store.activeIds(keys) + " active");
        return "select id from " + store.members(active) + " member";
    }

    private Derived derive(String claims) {
        String winners = scratch.stage("firsts", firstClaims(claims, "snowplow_id"));
        Ladder ladder = ladder(winners);
        if (ladder.hasCycles()) {
            String tangled = "(select * from %s where snowplow_id in (select id from %s))"
                    .formatted(claims, ladder.endlessIds());
            winners = scratch.stage(
                    "winners", """
                    select * from %s claim where not exists (select 1 from %s endless where endless.id = claim.snowplow_id)
                    union all
                    %s""".formatted(winners, ladder.endlessIds(), Cycles.winners(scratch, tangled)));
            ladder = ladder(winners);
        }
        String moves =
                "from %s move join %s link on link.snowplow_id = move.id".formatted(moves(ladder, winners), winners);
        return new Derived(
                "select link.snowplow_id, move.up as active_id, link.merged_at, link.parent_id, link.trigger_id, link.app_id "
                        + moves + " where move.superseded_at is null",
                "select link.snowplow_id, move.up as ancestor_id, move.effective_at, link.trigger_id, link.app_id,"
                        + " move.superseded_at " + moves);
    }

    private Ladder ladder(String links) {
        return new Ladder(
                scratch, "chain", "select snowplow_id as id, parent_id as up, merged_at as weight from " + links);
    }

    /**
     * An id first moves as far as links no later than its own lead, and from then on it moves whenever that ancestor
     * does. Each round doubles the number of moves known for an id, and writes no row twice.
     */
    private String moves(Ladder ladder, String links) {
        String moves = scratch.stage("moves", """
                select reach.id, reach.up, reach.weight as effective_at, link.merged_at as superseded_at,
                  cast(1 as bigint) as step
                from %s reach left join %s link on link.snowplow_id = reach.up""".formatted(ladder.plateaus(), links));
        for (long known = 1; ; known *= 2) {
            String unfinished =
                    "(select * from %s where step = %s and superseded_at is not null)".formatted(moves, known);
            if (scratch.count(unfinished) == 0) {
                return moves;
            }
            moves = scratch.bench().extend(moves, """
                    select near.id, far.up, far.effective_at, far.superseded_at, near.step + far.step as step
                    from %2$s near join %1$s far on far.id = near.up""".formatted(moves, unfinished));
        }
    }

    private String old(StateTable table, String scope) {
        return "select * from " + store.rows(table, "snowplow_id", scope) + " stored";
    }

    /** Replaces the rows of the ids whose rows differ, and gives their keys. */
    private String reconcile(StateTable table, String old, String select, List<String> shown) {
        String same = shown.stream()
                .map(column -> column.equals("app_id")
                        ? scratch.dialect().nullSafeJoin("fresh.app_id", "stored.app_id")
                        : Conditions.equal("fresh", "stored", List.of(column)))
                .collect(Collectors.joining(" and "));
        String next = scratch.stage("next_" + table, """
                select fresh.*, coalesce(stored.changed_at, %s) as changed_at
                from (%s) fresh left join %s stored on %s""".formatted(now, select, old, same));
        String differing = scratch.stage("differing_" + table, """
                select snowplow_id as id from (select * from %1$s except select * from %2$s) added
                union
                select snowplow_id from (select * from %2$s except select * from %1$s) removed""".formatted(next, old));
        store.exchange(table, differing, next);
        return differing;
    }
}
