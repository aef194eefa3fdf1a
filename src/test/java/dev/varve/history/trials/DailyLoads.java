package dev.varve.history.trials;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.TestProject;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/**
 * A snapshot's first days, each of which writes in another way, with the state in which a whole run leaves each. The
 * run's time is fixed, so a day that is run again gives the same rows.
 */
final class DailyLoads {
    /** A first run, an ordinary one, one that adds a column, and one that adopts an end marker and deletion records. */
    static final int DAYS = 4;

    private static final String SNAPSHOT = """
            {% snapshot accounts %}
            {% set day = var('day') %}
            {{ config(
                unique_key='id', strategy='timestamp', updated_at='updated_at',
                hard_deletes='new_record' if day == 3 else 'invalidate',
                dbt_valid_to_current="cast('9999-12-31' as timestamp)" if day == 3 else none) }}
            select id, md5(id || '{{ day }}') as plan,
                cast('2024-01-01' as timestamp) + interval '1 day' * case when id % 3 = 0 then 0 else {{ day }} end as updated_at
                {% if day >= 2 %}, id % 7 as seats{% endif %}
            from generate_series(1, 2000 + 200 * {{ day }}) as ids (id) where id % 20 <> {{ day }}
            {% endsnapshot %}""";
    private static final String CLOCK = """
            {% macro snapshot_get_time() %}cast('2024-01-0{{ var("day") + 1 }} 12:00' as timestamp){% endmacro %}""";

    private final TestProject project;
    private final List<List<String>> states = new ArrayList<>();

    /** Runs every day once, to learn the states. */
    DailyLoads(TestProject project) {
        this.project = project.write("snapshots/accounts.sql", SNAPSHOT).write("macros/clock.sql", CLOCK);
        states.add(state());
        for (int day = 0; day < DAYS; day++) {
            project.run(command(day)).succeeds();
            states.add(state());
        }
        assertThat(states).doesNotHaveDuplicates();
    }

    static String command(int day) {
        return "snapshot --vars '{day: " + day + "}'";
    }

    void startOver() {
        project.sql("drop schema analytics cascade; drop schema varve_analytics cascade");
    }

    /** Judges what an interrupted run left, and that the next run succeeds. Says whether the interrupted one committed. */
    boolean recover(int day) {
        List<String> left = state();
        assertThat(left).as("after an interrupted run on day %s", day).isIn(states.get(day), states.get(day + 1));
        boolean committed = left.equals(states.get(day + 1));
        project.run(command(day)).succeeds();
        assertThat(state()).as("after the next run on day %s", day).isEqualTo(states.get(day + 1));
        return committed;
    }

    /** Every table with its columns, and sums of the rows, the undo data and the log. A run without changes alters none. */
    private List<String> state() {
        try (Connection connection = project.database().connect();
                Statement statement = connection.createStatement()) {
            List<String> state = texts(statement, """
                    select table_name || '.' || column_name || ' ' || data_type from information_schema.columns
                    where table_schema like '%analytics' order by 1""");
            if (!state.isEmpty()) {
                state.addAll(texts(statement, """
                        select md5(string_agg(cast(a as text), ',' order by cast(a as text))) from analytics.accounts a
                        union all select 'undo ' || count(*) from varve_analytics.accounts__varve_undo
                        union all select 'added ' || sum(added_rows) from varve_analytics.accounts__varve_runs
                        order by 1"""));
            }
            return state;
        } catch (SQLException e) {
            throw new AssertionError("The database cannot be read", e);
        }
    }

    private static List<String> texts(Statement statement, String query) throws SQLException {
        List<String> texts = new ArrayList<>();
        try (ResultSet rows = statement.executeQuery(query)) {
            while (rows.next()) {
                texts.add(rows.getString(1));
            }
        }
        return texts;
    }
}
