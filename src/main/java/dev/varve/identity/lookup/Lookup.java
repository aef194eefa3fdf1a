package dev.varve.identity.lookup;

import dev.varve.identity.Settings;
import dev.varve.identity.state.StoredState;
import dev.varve.identity.work.Together;
import dev.varve.warehouse.Expressions;
import dev.varve.warehouse.RelationName;
import dev.varve.warehouse.Session;
import java.time.LocalDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The questions that can be put to one project's identities. What a user typed reaches SQL only as a literal. */
public final class Lookup {
    private final Session session;
    private final StoredState state;
    private final Settings settings;

    /** Fails unless the state, whose model has this name, was built with these settings. */
    public Lookup(Session session, RelationName state, Settings settings) {
        this.session = session;
        this.settings = settings;
        this.state = StoredState.find(session, state, settings)
                .orElseThrow(() -> LookupErrorCode.IDENTITY_NOT_BUILT.error(
                        "The identity tables have not been built in " + state.schema() + " yet.",
                        "Run: varve build --select package:snowplow_identities"));
    }

    public boolean isHashed() {
        return settings.hashed();
    }

    /** What {@link #people} takes as a type. */
    public List<String> types() {
        return Term.allTypes(settings);
    }

    public Sightings sightings() {
        return new Sightings(session, state);
    }

    /** Reads a time by the rules for the times of events: it is UTC unless it has an offset. */
    public LocalDateTime time(String text) {
        Expressions sql = session.dialect().expressions();
        String select = "select %s from (select %s as typed) given"
                .formatted(sql.parseTime("typed"), sql.text(session.dialect().literal(text.strip())));
        if (session.query(select).scalar() instanceof LocalDateTime time) {
            return time;
        }
        throw LookupErrorCode.IDENTITY_INVALID_TIME.error(
                "'" + text + "' is not a date or a time.",
                "Write it as 2024-03-01 or '2024-03-01 09:30', which are UTC, or with an offset such as +01:00.");
    }

    /**
     * Everyone who holds a value, in the order of their active ids.
     *
     * @param type an identifier's alias, or {@code snowplow_id}
     * @param asOf counts only the sightings and merges up to this time; null for all
     */
    public List<Person> people(String type, String value, @Nullable LocalDateTime asOf) {
        Term term = Term.of(settings, type, value);
        return Together.run(session, () -> new Clusters(session, state, asOf).people(term));
    }

    /**
     * Each text is an id, a value of any type, or {@code TYPE=VALUE}. A value stands for the first of a person's ids to
     * have it, since after a merge the survivor is seen with the values of both.
     */
    public Connection between(String first, String second) {
        return Together.run(session, () -> {
            Clusters clusters = new Clusters(session, state, null);
            List<String> from = holders(clusters, first);
            List<String> to = holders(clusters, second);
            Forest forest = clusters.forest(List.of(Term.parse(settings, first), Term.parse(settings, second)));
            return forest.chain(forest.firstOfEachCluster(from), forest.firstOfEachCluster(to))
                    .orElseGet(() -> new Connection.Apart(forest.activeIds(from), forest.activeIds(to)));
        });
    }

    /** Each ranking has at most {@code limit} entries. */
    public Report report(long limit) {
        return Together.run(session, () -> new Census(session, state).report(limit));
    }

    private List<String> holders(Clusters clusters, String text) {
        List<String> holders = clusters.holders(Term.parse(settings, text));
        if (holders.isEmpty()) {
            Term.refuseMisspeltType(settings, text);
        }
        return holders;
    }
}
