package dev.varve.benchmark;

/** DuckDB SQL that fills {@code atomic.events}, with ids as Snowplow gives them and identifiers for the resolver. */
final class IdentityEvents {
    /**
     * {@code stream} makes events, in the order of loading, of a table with a {@code moment} in seconds, a {@code
     * device} and when it was {@code born}, a {@code login}, and for a merge event the device that it {@code joins}.
     */
    private static final String MACROS = """
            create schema atomic;
            create temporary macro at_second(s) as timestamp '2024-01-01' + to_seconds(s);
            create temporary macro iso(s) as strftime(at_second(s), '%Y-%m-%dT%H:%M:%S.000Z');
            create temporary macro token(kind, n) as cast(cast(md5(kind || n) as uuid) as varchar);
            create temporary macro sp(device) as 'sp_' || upper(left(md5('id' || device), 26));
            create temporary macro stream(plan) as table
              select token('event', number) as event_id, 'web' as app_id,
                at_second(moment) as collector_tstamp, at_second(moment) as derived_tstamp,
                at_second(moment + 5) as load_tstamp,
                token('device', device) as domain_userid, token('device', joins) as refr_domain_userid,
                'user-' || login as user_id,
                case when joins is null then
                  '[{"snowplow_id":"' || sp(device) || '","created_at":"' || iso(born) || '"}]'
                end as contexts_com_snowplowanalytics_snowplow_identity_2,
                case when joins is not null then
                  '{"snowplow_id":"' || sp(joins) || '","merges":["' || sp(device) || '"],"merged":[{"snowplow_id":"'
                    || sp(device) || '","created_at":"' || iso(born) || '","merged_at":"' || iso(moment)
                    || '","triggering_event_id":"' || token('event', number - 1) || '"}]}'
                end as unstruct_event_com_snowplowanalytics_snowplow_identity_merge_2
              from query_table(plan);
            """;

    private IdentityEvents() {}

    /**
     * About this many events over 100 days, and the 101st day in {@code atomic.next_day}. Each person has ten, in three
     * visits at random times. Half log in at the end of each visit. Three in ten make the later visits on a second
     * device, whose login adds a merge event.
     */
    static String traffic(long events) {
        return MACROS + """
                create temporary table plan as
                with people as (
                  select person, list_sort([cast(hash(md5(person || ':' || v)) %% (101 * 86400 - 600) as bigint)
                    for v in [1, 2, 3]]) as visits
                  from range(%d) r(person)
                ), steps as (
                  select *, case when step < 3 then 1 when step < 7 then 2 else 3 end as visit,
                    person %% 10 < 3 and step >= 3 as on_second
                  from people, range(11) s(step)
                  where step <> 6 or person %% 10 < 3
                )
                select person * 11 + step as number, visits[visit] + step * 20 as moment,
                  person * 2 + cast(on_second as int) as device,
                  case when on_second then visits[2] + 60 else visits[1] end as born,
                  case when person %% 10 < 5 and step in (2, 5, 10) then person end as login,
                  case when step = 6 then person * 2 end as joins
                from steps order by moment;
                create table atomic.events as select * from stream(plan) where load_tstamp < at_second(100 * 86400);
                create table atomic.next_day as select * from stream(plan) where load_tstamp >= at_second(100 * 86400)""".formatted(events * 101 / 1000);
    }

    /** So many devices, each seen once, over 100 days. */
    static String strangers(long count) {
        return MACROS + """
                create temporary table plan as
                select n as number, n * 100 * 86400 // %1$d as moment, n as device, 0 as born, null as login, null as joins
                from range(%1$d) r(n);
                create table atomic.events as select * from stream(plan)""".formatted(count);
    }

    /**
     * Devices 0 to {@code count} are each seen once. Then, from the last to the first, each device {@code n} joins the
     * one that {@code parent} works out from {@code n}.
     */
    static String merges(long count, String parent) {
        return MACROS + """
                create temporary table plan as
                select n as number, n as moment, n as device, n as born, null as login, null as joins
                from range(%1$d + 1) r(n)
                union all
                select %1$d + n, 2 * %1$d + 1 - n, n, n, null, %2$s from range(1, %1$d + 1) r(n)
                order by moment;
                create table atomic.events as select * from stream(plan)""".formatted(count, parent);
    }
}
