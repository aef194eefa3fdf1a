package dev.varve.engine.history;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Json;
import dev.varve.testing.Engine;
import dev.varve.testing.TestWarehouse;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReadCommandsTest extends AccountsFixture {
    private void startWithHistory(TestWarehouse engine) {
        start(engine, BY_TIME + MARKER + ", hard_deletes: new_record" + settings("deleted_when: \"plan = 'gone'\""));
        snapshot("1 free 1", "2 free 1", "4 free 1");
        snapshot("1 team 3", "2 gone 3", "3 pro 4", "4 free 1");
    }

    private List<String> column(String command, String name) {
        List<?> rows = (List<?>) Json.parse(
                "output", project.run(command + " --output json").succeeds().out());
        return rows.stream()
                .map(row -> String.valueOf(((Map<?, ?>) row).get(name)))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void showAndDiffGiveTheSameAnswersAfterArchiving(TestWarehouse engine) {
        startWithHistory(engine);
        for (int round = 0; round < 2; round++) {
            project.run("history show accounts --key 1").succeeds().says("plan: free -> team");
            assertThat(column("history show accounts --key 2", "change")).containsExactly("added", "deleted");
            assertThat(column("history show accounts --as-of 2024-01-02", "plan"))
                    .containsExactly("free", "free", "free");
            assertThat(column("history show accounts --as-of '2024-01-03 00:00'", "id"))
                    .containsExactly("1", "4");
            assertThat(column("history show accounts --as-of 2024-01-09 --limit 1", "plan"))
                    .containsExactly("team");
            assertThat(column("history diff accounts --from 2024-01-02 --to 2024-01-09", "change"))
                    .containsExactly("changed", "deleted", "added");
            project.run("history archive accounts --before 2024-02-01 --apply").succeeds();
        }
        assertThat(versions("analytics.accounts_archive")).containsExactly("1 free 1-3", "2 free 1-3");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void keysAndTimesAreValues(TestWarehouse engine) {
        start(engine, "unique_key: [plan, id], strategy: timestamp, updated_at: updated_at");
        project.sql(
                "insert into raw.accounts values (-1, 'it''s a, \\b', '2024-01-01'), (2, null, '2024-01-01'), (3, 'x', '2024-01-01')");
        project.run("snapshot").succeeds();
        assertThat(column("history show accounts --key \"it's a, \\b\" --key -1", "id"))
                .containsExactly("-1");
        assertThat(column("history show accounts --key \\N,2", "id")).containsExactly("2");
        project.run("history show accounts --key \"x' or '1'='1\" --key '3 or true'")
                .succeeds()
                .says("No version");
        project.run("history show accounts --key x").exits(2).says("SNAPSHOT_INVALID_ARGUMENT", "2 values");
        for (String offset : List.of("Z", "+00", "-03", "+0530", "+05:30")) {
            assertThat(column("history show accounts --as-of '2024-01-09 10:00:00" + offset + "'", "id"))
                    .isEqualTo(column("history show accounts --as-of 2024-01-09", "id"));
        }
        project.run("history show accounts --as-of now()").exits(2).says("SNAPSHOT_INVALID_ARGUMENT", "not a time");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void theLogListsRunsAndGrowth(TestWarehouse engine) {
        startWithHistory(engine);
        assertThat(column("history log accounts", "new")).containsExactly("3", "1");
        assertThat(column("history log accounts", "deleted")).containsExactly("0", "1");
        project.sql(
                "update varve_analytics.accounts__varve_runs set ran_at = ran_at - interval '3 days' where run = 1");
        project.run("history log accounts")
                .succeeds()
                .says("Rows now: 6", "1.0 rows a day", "371 in one year", "1,831 in five");
        project.sql("drop table varve_analytics.accounts__varve_runs; drop table varve_analytics.accounts__varve_undo");
        project.run("history log accounts").succeeds().says("2.0 rows a day");
    }

    @Test
    void mistakesGetPlainMessages() {
        start(Engine.DUCKDB, BY_TIME);
        project.run("history log acounts").exits(2).says("Did you mean 'accounts'?");
        project.run("history log accounts").exits(1).says("SNAPSHOT_NOT_BUILT");
        project.run("history show accounts").exits(2).says("--key");
        project.run("history diff accounts --from 2024-01-01").exits(2).says("--to");
        project.run("history check").succeeds().says("not built yet");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void showTellsOfADeletionThatLeftNoRecord(TestWarehouse engine) {
        start(engine, BY_TIME + settings("on_duplicate_key: history, deleted_when: \"plan = 'gone'\""));
        snapshot("1 free 1", "1 team 2", "1 gone 3", "1 free 4");
        project.run("history show accounts --key 1")
                .succeeds()
                .says("deleted at 2024-01-03")
                .neverSays("deleted at 2024-01-02");
    }
}
