package dev.varve.identity.lookup;

import dev.varve.identity.state.StoredState;
import dev.varve.warehouse.Session;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Makes the {@link Report}. The database does the counting, so only the tops of the rankings are read. */
record Census(Session session, StoredState state) {
    Report report(long limit) {
        return new Report(
                sizes(),
                ranking("ids desc, identifiers desc", limit),
                ranking("identifiers desc, ids desc", limit),
                shared(limit));
    }

    private List<Report.Size> sizes() {
        Map<Long, Report.Size> bands = new TreeMap<>();
        for (Report.Size size : Cells.read(
                session,
                "select ids, count(*) from " + people() + " people group by ids",
                row -> band(row.count(0), row.count(1)))) {
            bands.merge(
                    size.least(),
                    size,
                    (a, b) -> new Report.Size(a.least(), a.most(), a.people() + b.people(), a.ids() + b.ids()));
        }
        return List.copyOf(bands.values());
    }

    /** The bands are 1, 2, 3, 4 to 10, 11 to 100, and so on by tens. */
    private static Report.Size band(long size, long people) {
        long least = Math.min(size, 4);
        long most = size < 4 ? size : 10;
        for (; most < size; most *= 10) {
            least = most + 1;
        }
        return new Report.Size(least, most, people, size * people);
    }

    private List<Report.Cluster> ranking(String order, long limit) {
        return Cells.read(
                session,
                """
                select people.active_id, ids, coalesce(known.held, 0) as identifiers
                from %s people left join (
                  select active_id, count(*) as held
                  from (select distinct active_id, id_type, id_value from %s sighted) once
                  group by active_id
                ) known on known.active_id = people.active_id
                order by %s, people.active_id limit %s""".formatted(people(), values(), order, limit),
                row -> new Report.Cluster(row.text(0), row.count(1), row.count(2)));
    }

    private List<Report.SharedValue> shared(long limit) {
        return Cells.read(
                session,
                """
                select id_type, id_value, count(*) as ids, count(distinct active_id) as people
                from %s sighted
                group by id_type, id_value having count(*) > 1
                order by ids desc, people desc, id_type, id_value limit %s""".formatted(values(), limit),
                row -> new Report.SharedValue(row.text(0), row.text(1), row.count(2), row.count(3)));
    }

    /** Each active id with the size of its cluster. One that was never sighted counts too. */
    private String people() {
        return """
                (select active_id, count(child) + 1 as ids from (
                  select coalesce(link.active_id, sighted.snowplow_id) as active_id, link.snowplow_id as child
                  from %s sighted full join %s link on link.snowplow_id = sighted.snowplow_id
                ) members group by active_id)""".formatted(state.ids(), state.links());
    }

    private String values() {
        return """
                (select coalesce(link.active_id, held.snowplow_id) as active_id, held.id_type, held.id_value
                from %s held left join %s link on link.snowplow_id = held.snowplow_id)""".formatted(state.values(), state.links());
    }
}
