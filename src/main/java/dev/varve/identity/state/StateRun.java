package dev.varve.identity.state;

import dev.varve.identity.Settings;
import dev.varve.identity.Staging;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Brings the state up to date with the events, in the caller's transaction. All input is checked before any write. */
public final class StateRun {
    private final Scratch scratch;
    private final Store store;
    private final RelationName state;
    private final Settings settings;
    private final LocalDateTime startedAt;

    /**
     * Prepares a run.
     *
     * @param state the one-row table after which the others are named
     * @param startedAt in UTC
     */
    public StateRun(Session session, RelationName state, Settings settings, LocalDateTime startedAt) {
        this.scratch = new Scratch(session);
        this.store = new Store(scratch, state);
        this.state = state;
        this.settings = settings;
        this.startedAt = startedAt;
    }

    /**
     * Reads what is new.
     *
     * @param query all the events
     * @param startOver whether to forget the state, whatever it is, and read everything
     * @param corrections where the resolver lists the ids whose past rows it has changed, and null for all ids
     * @return whether everything was read
     */
    public boolean run(String query, boolean startOver, @Nullable RelationName corrections, Staging staging) {
        scratch.session().lock(state);
        Optional<Header> stored = startOver ? Optional.empty() : Header.read(scratch, state, settings);
        String corrected = corrections == null ? null : corrected(corrections);
        if (corrected != null && scratch.count("(select 1 from " + corrected + " where id is null)") > 0) {
            stored = Optional.empty();
        }
        stored.ifPresent(header -> store.requireComplete());
        Header before = stored.orElse(new Header(null));
        Events events = new Events(scratch, settings, query, settings.readFrom(before.mark()));
        // The mark is taken first, so that it cannot pass a row that arrives while the others are read.
        Header after = before.after(events.lastLoad(), startedAt);
        scratch.dialect().expressions().preparation().forEach(scratch::execute);
        if (stored.isEmpty()) {
            // The corrections that are cleared below must be those that were read above.
            build(events, corrections == null ? staging : Staging.IN_TRANSACTION);
        } else {
            advance(events, corrected);
        }
        if (stored.isEmpty() || !after.equals(before)) {
            after.write(scratch, state, settings);
        }
        if (corrections != null && corrected != null) {
            scratch.execute("delete from " + scratch.dialect().render(corrections));
        }
        scratch.dropStaged();
        return stored.isEmpty();
    }

    /** The keys of the corrected ids, or null where there are none. */
    private @Nullable String corrected(RelationName corrections) {
        scratch.session().lock(corrections);
        String keys = scratch.stage(
                "corrected",
                "select distinct %s as id from %s"
                        .formatted(
                                scratch.dialect().expressions().text("snowplow_id"),
                                scratch.dialect().render(corrections)));
        return scratch.count(keys) == 0 ? null : keys;
    }

    private void build(Events events, Staging staging) {
        Sightings sightings = new Sightings(scratch, settings, events.sightings(null));
        MergeEvents merges = new MergeEvents(scratch, events, null);
        staging.settle(scratch.session(), state);
        Header.reset(store, state);
        store.reset();
        sightings.store(store, now());
        merges.store(store);
        new Links(scratch, store, now()).store();
        new Changes(scratch, store).queueEverything();
    }

    private void advance(Events events, @Nullable String corrected) {
        Sightings sightings = new Sightings(scratch, settings, events.sightings(corrected));
        MergeEvents merges = new MergeEvents(scratch, events, corrected);
        Changes changes = new Changes(scratch, store);
        String forgotten = corrected == null ? null : forget(corrected, changes);
        sightings.absorb(store, now(), changes);
        if (forgotten != null) {
            keepTimes(forgotten);
        }
        String reclaimed = merges.absorb(store, changes);
        if (corrected != null) {
            reclaimed = "(select id from " + reclaimed + " reclaimed union select id from " + corrected + ")";
        }
        new Links(scratch, store, now()).update(reclaimed, changes);
        changes.queue();
    }

    /**
     * Removes all that came from the rows of these ids. Their links stay, to show which clusters they were in.
     *
     * @return the rows that they had in {@code IDS}
     */
    private String forget(String keys, Changes changes) {
        String ids = scratch.stage(
                "forgotten_ids", "select * from " + store.rows(StateTable.IDS, "snowplow_id", keys) + " stored");
        changes.note(Changes.Topic.SIGHTINGS, keys);
        changes.note(Changes.Topic.HISTORY, keys);
        changes.note(Changes.Topic.CLUSTERS, store.activeIds(keys));
        changes.note(
                Changes.Topic.MERGE_EVENTS,
                scratch.stage(
                        "forgotten_merges",
                        "select event_id as id from " + store.rows(StateTable.MERGES, "parent_id", keys) + " event"));
        store.delete(StateTable.IDS, "snowplow_id", keys);
        store.delete(StateTable.VALUES, "snowplow_id", keys);
        store.delete(StateTable.MERGES, "parent_id", keys);
        store.delete(StateTable.CLAIMS, "parent_id", keys);
        return ids;
    }

    /** An id that was forgotten and came back with the same first sighting has not changed. */
    private void keepTimes(String forgotten) {
        store.replace(StateTable.IDS, List.of("snowplow_id"), scratch.stage("unchanged_ids", """
                select fresh.snowplow_id, fresh.created_at, fresh.first_at, fresh.last_at, fresh.first_seen,
                  fresh.last_seen, gone.changed_at
                from %s fresh join %s gone on gone.snowplow_id = fresh.snowplow_id and gone.first_seen = fresh.first_seen""".formatted(
                        store.name(StateTable.IDS), forgotten)));
    }

    private String now() {
        return scratch.literal(startedAt);
    }
}
