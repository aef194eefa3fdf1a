package dev.varve.engine.history;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import dev.varve.testing.TestWarehouse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ChangeLogTest extends AccountsFixture {
    private static final String LOG = "on_duplicate_key: history, deleted_when: \"plan = 'gone'\"";
    private static final List<String> CHANGES = List.of(
            "1 free 1",
            "1 free 2",
            "1 team 3",
            "1 free 4",
            "1 gone 5",
            "1 gone 6",
            "1 free 7",
            "2 gone 1",
            "2 pro 2",
            "2 gone 9");

    @ParameterizedTest
    @EnumSource(Engine.class)
    void everyChangeBecomesAVersion(TestWarehouse engine) {
        playInSeveralOrders(
                engine,
                BY_TIME + ", hard_deletes: invalidate" + settings(LOG + ", flag_deleted: true"),
                List.of("1 free 1-2", "1 free 2-3", "1 team 3-4", "1 free 4-5", "1 free 7-", "2 pro 2-9"));
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void underCheckARepeatedValueMakesNoVersion(TestWarehouse engine) {
        playInSeveralOrders(
                engine,
                BY_PLAN + MARKER + ", hard_deletes: new_record" + settings(LOG),
                List.of("1 free 1-3", "1 team 3-4", "1 free 4-5", "1 gone 5-7", "1 free 7-", "2 pro 2-9", "2 gone 9-"));
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void aRunThatChangesTheMarkerAndSupersedesAnOpenVersionCanBeUndone(TestWarehouse engine) {
        start(engine, BY_PLAN + MARKER + settings(LOG));
        snapshot("1 team 5", "2 free 1");
        List<List<Object>> before = everything();
        configure(BY_PLAN + settings(LOG));
        snapshot("1 team 3");
        assertThat(versions()).containsExactly("1 team 3-", "2 free 1-");
        project.run("history undo accounts --apply").succeeds();
        assertThat(everything()).isEqualTo(before);
    }

    private void playInSeveralOrders(TestWarehouse engine, String config, List<String> expected) {
        start(engine, config);
        snapshot(CHANGES.toArray(String[]::new));
        assertThat(versions()).isEqualTo(expected);
        List<List<Object>> whole = everything();
        project.run("snapshot").succeeds().says("0 new, 0 changed, 0 deleted");

        List<String> order = new ArrayList<>(CHANGES);
        Collections.reverse(order);
        for (int seed = 0; seed < 2; seed++) {
            project.sql("drop table analytics.accounts");
            for (int first = 0; first < order.size(); first += 2) {
                snapshot(order.get(first), order.get(first + 1));
            }
            assertThat(everything()).as("arriving as %s", order).isEqualTo(whole);
            Collections.shuffle(order, new Random(seed));
        }
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void differentRowsThatTieAreRefusedInOneBatchOrTwo(TestWarehouse engine) {
        start(engine, BY_TIME + settings(LOG));
        snapshot("1 free 1", "1 free 1");
        load("1 team 2", "1 pro 2");
        project.run("snapshot").exits(1).says("SNAPSHOT_DUPLICATE_KEY");
        load("1 team 1");
        project.run("snapshot").exits(1).says("SNAPSHOT_DUPLICATE_KEY");
        assertThat(versions()).containsExactly("1 free 1-");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void aSpliceCanBeUndoneAndReachesTheArchive(TestWarehouse engine) {
        start(engine, BY_PLAN + settings(LOG));
        snapshot("1 free 1", "1 free 4", "1 team 6", "1 pro 9");
        List<List<Object>> before = everything();
        snapshot("1 pro 2", "1 team 5");
        assertThat(versions()).containsExactly("1 free 1-2", "1 pro 2-4", "1 free 4-5", "1 team 5-9", "1 pro 9-");
        project.run("history undo accounts --apply").succeeds();
        assertThat(everything()).isEqualTo(before);

        project.run("history archive accounts --before 2024-01-20 --apply").succeeds();
        snapshot("1 pro 2", "1 team 5");
        assertThat(versions()).containsExactly("1 pro 2-4", "1 free 4-5", "1 team 5-9", "1 pro 9-");
        assertThat(versions("analytics.accounts_archive")).containsExactly("1 free 1-2");
        assertSound();
    }
}
