package dev.varve.identity.resolver;

import dev.varve.identity.resolver.graph.IdentifierType;
import java.util.List;

/**
 * Decides what a run that resumes must resolve again. A group that meets a row or an erasure from before its own last
 * row is taken out of the state and the output, and all its rows go back into the batch. Groups have no bearing on
 * each other, so the result is that of one pass, and every other group goes on from where it stood.
 */
final class Rewind {
    private final Scratch scratch;
    private final Store store;
    private final Source source;
    private final Layout layout;
    private final Batch batch;
    private final Output output;

    Rewind(Scratch scratch, Store store, Source source, Batch batch) {
        this.scratch = scratch;
        this.store = store;
        this.source = source;
        this.layout = source.layout();
        this.batch = batch;
        this.output = new Output(scratch, store, layout);
    }

    /**
     * Takes the rows that earlier runs dealt with out of the batch. One that stays sorts before the row that was kept
     * for its {@code event_id}, and takes its place.
     *
     * @return a table of the {@code group_number}s that lost a row in that way
     */
    String keepNewRows() {
        String inBatch = "event_id in (select event_id from " + batch.table() + ")";
        String keys =
                "event_id, load_tstamp, event_time, app_id, " + layout.eachIdentifier("value_#") + ", collector_tstamp";
        // An erased row has no values left to compare, so its nulls put it before any copy with the same times.
        String known = scratch.stage(
                "known",
                """
                select %1$s, s.varve__id, cast(null as bigint) as number from (%2$s) s union all
                select event_id, load_tstamp, event_time, null, %3$s, null, null, number from %4$s where %5$s""",
                layout.keys(),
                output.asArrived(inBatch),
                layout.eachIdentifier("null"),
                store.table(Part.ERASED),
                inBatch);
        batch.dropKnown("select " + keys + " from " + known);
        String displaced =
                scratch.stage("displaced", "select event_id, varve__id, number from %s where %s", known, inBatch);
        if (scratch.count(displaced) > 0) {
            for (String table : List.of(store.events(), store.table(Part.ORIGINALS), store.table(Part.ERASED))) {
                scratch.delete(table, "event_id", displaced);
            }
        }
        return scratch.stage("disturbed", """
                select group_number from %1$s where snowplow_id in (select varve__id from %2$s) union
                select group_number from %1$s where number in (select number from %2$s)""", store.table(Part.IDENTITIES), displaced);
    }

    /**
     * Takes out the groups that must be replayed.
     *
     * @param disturbed from {@link #keepNewRows}
     * @param fresh the requests that no run has applied
     * @return a table of the {@code group_number}s that the batch or those requests touch, and that can go on
     */
    String takeOutLateGroups(List<IdentifierType> types, String disturbed, Requests requests, String fresh) {
        String replayed = scratch.bench().extend(disturbed, erasedTooSoon(requests, fresh));
        while (true) {
            String touched = touched(types, fresh);
            String late = scratch.stage("late", """
                    select number, group_number, snowplow_id from %s where group_number in (
                      select group_number from %s where late union select group_number from %s)""", store.table(Part.IDENTITIES), touched, replayed);
            // Rows that were erased bring back values which the graph forgot, and which other groups may have since.
            if (scratch.count(late) == 0 || takeOut(late, requests) == 0) {
                return touched;
            }
        }
    }

    /** Erased values lead to no group, so anything new from before an erasure may belong with what that erased. */
    private String erasedTooSoon(Requests requests, String fresh) {
        return """
                select distinct i.group_number
                from %s r join %s e on e.erased_by = r.request join %s i on i.number = e.number
                where r.erased_at >= (select min(since) from (
                  select %s as since from %s union all select min(erased_at) from %s) news)""".formatted(
                        requests.table(),
                        store.table(Part.ERASED),
                        store.table(Part.IDENTITIES),
                        scratch.expressions().micros("min(load_tstamp)"),
                        batch.table(),
                        fresh);
    }

    private String touched(List<IdentifierType> types, String fresh) {
        String values = scratch.sketch(
                "values", "%s\nunion all select id_type, id_value, erased_at from %s", batch.values(types), fresh);
        return scratch.stage(
                "touched", """
                select group_number, min(since) <= max(last_load) as late from (
                  select i.group_number, i.last_load, v.since
                  from %1$s v join %2$s l on l.id_type = v.id_type and l.id_value = v.id_value
                  join %3$s i on i.number = l.number
                  union all
                  select i.group_number, i.last_load, v.since
                  from %1$s v join %3$s i on i.snowplow_id = v.id_value where v.id_type = '%4$s') met
                group by group_number""", values, store.table(Part.LINKS), store.table(Part.IDENTITIES), Requests.ID_TYPE);
    }

    /** Gives the number of erased rows that came back. */
    private long takeOut(String identities, Requests requests) {
        batch.add(output.asArrived(Output.belongsTo(identities)));
        output.withdraw(identities);
        for (Part part : List.of(Part.LINKS, Part.IDENTITIES)) {
            scratch.delete(store.table(part), "number", identities);
        }
        String erased = scratch.stage("erased", """
                select e.*, i.group_number from %s e join %s i on i.number = e.number
                where e.erased_by in (select request from %s)""", store.table(Part.ERASED), identities, requests.table());
        return scratch.count(erased) == 0 ? 0 : recall(erased);
    }

    /**
     * Reads erased rows from the source again, for they had a bearing on their group, and leaves it to their request
     * to erase them anew. If some have been cleaned out of the source, the request might miss the rest, so those stay
     * erased.
     */
    private long recall(String erased) {
        String found = scratch.stageTable("found", """
                select %s as varve__row, s.* from (%s) s
                where (event_id, load_tstamp, coalesce(derived_tstamp, collector_tstamp))
                  in (select event_id, load_tstamp, event_time from %s)""", scratch.expressions().rowNumber(), source.all(), erased);
        batch.dropCopies(found);
        String whole = scratch.stage("whole", """
                select event_id from (
                  select e.event_id, count(*) over same - count(f.event_id) over same as lost
                  from %s e left join %s f on f.event_id = e.event_id
                  window same as (partition by e.erased_by, e.group_number)) counted
                where lost = 0""", erased, found);
        String inWhole = " where event_id in (select event_id from " + whole + ")";
        scratch.delete(store.table(Part.ERASED), "event_id", whole);
        return batch.add("select * from " + found + inWhole);
    }
}
