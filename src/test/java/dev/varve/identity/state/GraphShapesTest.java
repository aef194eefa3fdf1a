package dev.varve.identity.state;

import static dev.varve.identity.state.Event.merge;
import static dev.varve.identity.state.Event.sighting;
import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Chains, cycles and clusters that random events are too small to make. */
class GraphShapesTest {
    @TempDir
    Path folder;

    private static Event[] each(int count, IntFunction<Event> event) {
        return IntStream.range(0, count)
                .mapToObj(event)
                .map(made -> made.loadedAt(Event.at(0)))
                .toArray(Event[]::new);
    }

    @ParameterizedTest
    @EnumSource
    void chainsResolveWithinARunAndAcrossRuns(Engine engine) {
        try (IdentityProject app = new IdentityProject(engine, folder)) {
            app.add(each(40, i -> merge("r" + i, "rising" + i, "rising" + (i + 1), i)))
                    .add(each(1000, i -> merge("f" + i, "falling" + i, "falling" + (i + 1), 1000 - i)))
                    .add(each(100, i -> merge("w" + i, "wavy" + i, "wavy" + (i + 1), i * 37 % 50)));
            app.run("run").succeeds();
            app.holdsEverything();

            app.add(merge("j1", "rising40", "wavy0", 45), merge("j2", "wavy100", "falling0", 3));
            app.run("build").succeeds();
            app.holdsEverything();
        }
    }

    @ParameterizedTest
    @EnumSource
    void theLastClaimOfEachCycleLoses(Engine engine) {
        try (IdentityProject app = new IdentityProject(engine, folder)) {
            app.add(each(70, i -> merge("r" + i, "ring" + i, "ring" + (i + 1) % 70, i * 11 % 70)))
                    .add(each(30, i -> merge("t" + i, "tail" + i, i == 29 ? "ring5" : "tail" + (i + 1), 100)))
                    .add(each(6, i -> merge("u" + i, "both" + i, "both" + (i + 1), 2 * i)))
                    .add(each(6, i -> merge("d" + i, "both" + (i + 1), "both" + i, 2 * i + 1)))
                    .add(each(50, i -> merge("l" + i, "leaf" + i, "hub", 1)))
                    .add(each(50, i -> merge("h" + i, "hub", "leaf" + i, 2 + i)));
            app.run("run").succeeds();
            app.holdsEverything();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aLateClaimCanSendAnotherIdToAnUntouchedCluster(Engine engine) {
        try (IdentityProject app = new IdentityProject(engine, folder)) {
            app.add(sighting("e1", "A", "desk", 0), sighting("e2", "B", "phone", 0), sighting("e3", "X", "tv", 0))
                    .add(merge("m1", "A", "B", 5), merge("m2", "A", "X", 6), merge("m3", "X", "Y", 1));
            app.run("run").succeeds();

            app.add(merge("m4", "B", "A", 4));
            app.run("run").succeeds();

            app.holdsEverything();
            assertThat(app.query("select distinct active_snowplow_id from @identifier_mapping"))
                    .containsExactly(row("Y"));
        }
    }
}
