package dev.varve.history.trials;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.TestProject;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A snapshot on Spark whose source is a function of the day. A day changes, deletes and adds keys, or only adds
 * them, which Iceberg by itself would let two runs both do.
 */
final class SparkLoads {
    /** A statement that changes a snapshot's tables. */
    static final Pattern COMMITS =
            Pattern.compile("merge into |update varve_|delete from varve_|create (or replace )?table (if|analytics)");

    private static final int KEYS = 40;
    private static final String SNAPSHOT = """
            {%% snapshot accounts %%}
            {{ config(unique_key='id', strategy='check', check_cols=['plan'], hard_deletes='invalidate') }}
            {%% set day = var('day', 0) %%}
            select id, case when id %% 2 = 0 and id < %1$s then {{ var('plan', 0) }} else 0 end as plan
            from range({{ var('plan', 0) }}, %1$s + 5 * {{ day }})
            {%% endsnapshot %%}""".formatted(KEYS);

    private final TestProject project;
    private int day = -1;
    private int plan;
    private long versions;

    SparkLoads(TestProject project) {
        this.project = project.write("snapshots/accounts.sql", SNAPSHOT);
    }

    /** Moves on a day, and gives the command that records it. */
    String next(boolean onlyAdds) {
        versions += ++day == 0 ? KEYS : 5;
        if (day > 0 && !onlyAdds) {
            plan++;
            versions += IntStream.range(plan, KEYS).filter(id -> id % 2 == 0).count();
        }
        return "snapshot --vars '{day: %s, plan: %s}'".formatted(day, plan);
    }

    /** The day has been recorded once, the log accounts for every version, and no work is left waiting. */
    void assertRecorded() {
        assertThat(project.query("""
                        select count(*), count(distinct dbt_scd_id), count_if(dbt_valid_to is null),
                          count(distinct case when dbt_valid_to is null then id end),
                          (select sum(added_rows) from varve_analytics.accounts__varve_runs where action = 'snapshot' and journal is null),
                          (select count(journal) from varve_analytics.accounts__varve_runs),
                          (select count(*) - count(distinct run, version_id, added) from varve_analytics.accounts__varve_undo)
                        from analytics.accounts"""))
                .as("on day %s", day)
                .containsExactly(row(versions, versions, KEYS + 5 * day - plan, KEYS + 5 * day - plan, versions, 0, 0));
    }

    void assertSoundAndTidy() {
        project.run("history check").succeeds().says("no findings").neverSays("SNAPSHOT_UNFINISHED");
        assertThat(project.query("show tables in varve_analytics"))
                .extracting(table -> table.get(1))
                .noneMatch(name -> name.toString().contains("__varve_work_"));
    }
}
