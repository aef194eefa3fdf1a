package dev.varve.benchmark;

import java.util.List;

/** The source {@code raw.accounts} with 2 million keys, its changes from day to day, and its history. */
final class Accounts {
    private static final String PAYLOAD = """
            id, 'Account ' || id as name, 'user' || id || '@example.com' as email,
            case id % 3 when 0 then 'free' when 1 then 'team' else 'business' end as plan,
            cast((id + day) % 1000 as decimal(10, 2)) as balance, updated_at""";
    private static final String META = """
            md5(id || '|' || updated_at) as dbt_scd_id, updated_at as dbt_updated_at, updated_at as dbt_valid_from""";

    private Accounts() {}

    static List<String> firstDay() {
        return List.of("create schema raw", "create table raw.accounts as " + accounts(0, 1_999_999, 0));
    }

    /** 3% of the keys change, 0.1% go and 0.1% are new. */
    static List<String> changes(int day) {
        int firstNew = 2_000_000 + 2000 * (day - 1);
        return List.of(
                "delete from raw.accounts where id % 1000 = " + day,
                "update raw.accounts set balance = balance + 1, updated_at = %s where (id * 7919 + %s) %% 100000 < 3000"
                        .formatted(time("2024-01-01", day), day * 3001),
                "insert into raw.accounts " + accounts(firstNew, firstNew + 1999, day));
    }

    /** What a first run makes. */
    static List<String> firstHistory() {
        return List.of(
                "create schema analytics",
                "create table analytics.account_history as select *, " + META
                        + ", cast(null as timestamp) as dbt_valid_to from raw.accounts");
    }

    /**
     * For DuckDB: the source and five years of its history, 111.5 million rows in the order in which daily runs would
     * have added them. Keys change in cohorts of a thousand, 60 of the 2,000 at random each day.
     */
    static List<String> fiveYears() {
        return List.of(
                "create schema raw; create schema analytics",
                """
                create temporary table spans as
                select cohort, day, lead(day) over (partition by cohort order by day) as next_day from (
                    select cohort, day from range(2000) as cohorts (cohort), range(1826) as days (day)
                    qualify day = 0 or row_number() over (partition by day order by hash(day || '/' || cohort)) <= 60)
                order by day, cohort""",
                """
                create table analytics.account_history as
                select %s, %s, dbt_valid_to from (
                    select id, day, %s as updated_at, %s as dbt_valid_to
                    from (select day, next_day, cohort + 2000 * unnest(range(1000)) as id from spans))""".formatted(PAYLOAD, META, time("2019-01-01", "day"), time("2019-01-01", "next_day")),
                """
                create table raw.accounts as select id, name, email, plan, balance, updated_at
                from analytics.account_history where dbt_valid_to is null order by id""");
    }

    /** The least SQL that records a day: no checks, no log and no undo data. */
    static List<String> bareRun(String rowId) {
        return List.of(
                "begin",
                """
                create temporary table changed as
                select source.id, stored.place, source.updated_at from raw.accounts as source
                full join (
                    select id, dbt_updated_at, %s as place from analytics.account_history where dbt_valid_to is null
                ) as stored on stored.id = source.id
                where coalesce(source.updated_at > stored.dbt_updated_at, true)""".formatted(rowId),
                """
                update analytics.account_history as version
                set dbt_valid_to = coalesce(changed.updated_at, cast(now() as timestamp))
                from changed where version.%s = changed.place""".formatted(rowId),
                "insert into analytics.account_history select *, " + META
                        + ", null from raw.accounts where id in (select id from changed)",
                "commit");
    }

    /**
     * Sums up the versions that were open when the timed days began, or were added since. A deletion is dated by the
     * clock, so its end is compared only as being later than the source's times.
     */
    static String summary(String checksum) {
        return """
                select (select count(*) from analytics.account_history) || ' rows, checksum ' || %s from (
                    select id, name, email, plan, balance, updated_at, dbt_scd_id, dbt_updated_at, dbt_valid_from,
                        case when dbt_valid_to > '2025-01-01' then '2025-01-01' else dbt_valid_to end as ended
                    from analytics.account_history
                    where dbt_valid_to is null or dbt_valid_to >= '2024-01-01') as t""".formatted(checksum);
    }

    private static String accounts(int first, int last, int day) {
        return """
                select %s from (
                    select id, %s as day, %s as updated_at
                    from generate_series(cast(%s as bigint), %s) as ids (id)) as dated""".formatted(PAYLOAD, day, time("2024-01-01", day), first, last);
    }

    private static String time(String start, Object day) {
        return "timestamp '%s' + (%s * 86400 + id %% 86400) * interval '1 second'".formatted(start, day);
    }
}
