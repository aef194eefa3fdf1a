package dev.varve.identity.state;

import dev.varve.identity.Settings;
import dev.varve.identity.Staging;
import dev.varve.identity.work.Storage;
import dev.varve.identity.work.Turn;
import dev.varve.identity.work.Workbench;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Brings the state up to date with the events, whole or not at all. All input is checked before any write. */
public final class StateRun {
    private final Scratch scratch;
    private final Turn turn;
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
    public StateRun(Session session, RelationName state, Storage storage, Settings settings, LocalDateTime startedAt) {
        this.scratch = new Scratch(Workbench.of(session, state, storage));
        this.turn = scratch.bench().turn();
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
     * @param resolved the resolver's table, where the state follows its corrections
     * @return whether everything was read
     */
    public boolean run(String query, boolean startOver, @Nullable RelationName resolved, Staging staging) {
        return turn.take(
                state,
                startOver,
                start -> resolved == null
                        ? read(query, start, null, staging)
                        : follow(query, start, new Corrections(scratch, resolved)));
    }

    /** A run that was undone may have cleared its corrections. The resolver keeps every row, so all can be read again. */
    private boolean follow(String query, Turn.Start start, Corrections corrections) {
        boolean goesOn = start == Turn.Start.SETTLED && !corrections.areOfAll();
        // The corrections that are cleared below must be those that were read above.
        boolean whole = read(query, goesOn ? start : Turn.Start.VOID, corrections.keys(), Staging.IN_TRANSACTION);
        corrections.clear();
        return whole;
    }

    private boolean read(String query, Turn.Start start, @Nullable String corrected, Staging staging) {
        Optional<Header> stored = start == Turn.Start.VOID ? Optional.empty() : Header.read(scratch, state, settings);
        stored.ifPresent(header -> store.requireComplete());
        Header before = stored.orElse(new Header(null));
        Events events = new Events(scratch, settings, query, settings.readFrom(before.mark()));
        // The mark is taken first, so that it cannot pass a row that arrives while the others are read.
        Header after = before.after(events.lastLoad(), startedAt);
        scratch.dialect().expressions().preparation().forEach(scratch::execute);
        if (stored.isEmpty()) {
            build(events, staging);
        } else {
            advance(events, corrected, stored.get());
        }
        if (stored.isPresent() && start == Turn.Start.UNDONE) {
            // One of the six tables may show what was undone.
            new Changes(scratch, store).queueWhole(IdentityTable.values());
        }
        after.write(scratch, state, settings);
        return stored.isEmpty();
    }

    private void build(Events events, Staging staging) {
        Sightings sightings = new Sightings(scratch, settings, events.sightings(null));
        MergeEvents merges = new MergeEvents(scratch, events, null);
        staging.settle(scratch.session(), state);
        turn.beforeRebuilding();
        Header.reset(store, state);
        sightings.store(store, now());
        merges.store(store);
        new Links(scratch, store, now()).store();
        new Changes(scratch, store).queueEverything();
    }

    private void advance(Events events, @Nullable String corrected, Header header) {
        Sightings sightings = new Sightings(scratch, settings, events.sightings(corrected));
        MergeEvents merges = new MergeEvents(scratch, events, corrected);
        turn.beforeChanging(
                store.all(), () -> Header.read(scratch, state, settings).equals(Optional.of(header)));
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
