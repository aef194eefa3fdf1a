package dev.varve.identity.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.identity.state.Event.Entry;
import dev.varve.testing.Engine;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random events, cut into random runs, against {@link ExpectedTables}. Few ids and few instants make ties, conflicts and
 * cycles common, and the source's collation disagrees with the order of bytes. {@code -Dseeds=N} tries more.
 */
class InvariantsTest {
    private static final List<String> LETTERS = List.of("a", "A", "B", "é", "\uFF5E", "😀", "a'\"\\", "{x,}");

    @TempDir
    Path folder;

    private Random random;

    static Stream<Arguments> seeds() {
        return Stream.of(Engine.values())
                .flatMap(engine ->
                        LongStream.range(0, Long.getLong("seeds", 2)).mapToObj(seed -> Arguments.of(engine, seed)));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void tablesDependOnlyOnTheRowsRead(Engine engine, long seed) {
        random = new Random(seed);
        String text = engine == Engine.DUCKDB ? "text collate nocase" : "text collate \"und-x-icu\"";
        try (IdentityProject app = new IdentityProject(engine, folder, text)) {
            if (engine == Engine.DUCKDB && seed % 2 == 1) {
                app.project.profile(Map.of("settings", Map.of("default_collation", "nocase")));
            }
            List<Event> sent = new ArrayList<>();
            for (int day = 0; day < 5; day++) {
                int earlier = sent.size();
                for (int i = random.nextInt(40); i > 0; i--) {
                    sent.add((sent.isEmpty() || random.nextInt(8) > 0 ? event() : pick(sent))
                            .loadedAt(Event.at(24 * day + random.nextInt(40))));
                }
                app.add(sent.subList(earlier, sent.size()).toArray(Event[]::new));
                if (day < 4 && random.nextInt(3) == 0) {
                    app.run("run -s +snowplow_identities_"
                                    + pick(List.of(IdentityTable.values())).label())
                            .succeeds();
                } else {
                    app.run("run").succeeds();
                    app.holdsEverything();
                }
            }
            List<String> before = app.contents();
            // The package's data tests hold the invariants on active ids and periods.
            app.run(seed % 2 == 1 ? "run" : "build").succeeds();
            assertThat(app.contents()).isEqualTo(before);

            app.run("run --full-refresh").succeeds();
            app.holdsEverything();
        }
    }

    private Event event() {
        boolean merges = random.nextInt(3) == 0;
        return new Event(
                maybe(20, () -> pick(List.of("e", "E", "e\1", "e\2\3", "e ", "")) + pick(List.of("", "1", "2"))),
                maybe(4, () -> pick(List.of("web", "Web", "", "=\1"))),
                maybe(4, () -> pick(LETTERS)),
                maybe(2, () -> pick(List.of("", "ann", "Ann", "\1\1=x"))),
                maybe(6, this::time),
                maybe(4, this::time),
                Event.at(0),
                merges && random.nextInt(5) > 0 ? null : id(),
                maybe(3, this::time),
                merges ? id() : null,
                Stream.generate(this::id).limit(random.nextInt(2)).toList(),
                Stream.generate(() -> new Entry(id(), maybe(6, this::time), maybe(3, () -> pick(LETTERS))))
                        .limit(random.nextInt(3))
                        .toList());
    }

    private String id() {
        return pick(LETTERS) + pick(List.of("", "1"));
    }

    private LocalDateTime time() {
        return Event.at(random.nextInt(5)).plusNanos(random.nextInt(4) == 0 ? 500_000_000 : 0);
    }

    private <T> T maybe(int nullOneIn, Supplier<T> value) {
        return random.nextInt(nullOneIn) == 0 ? null : value.get();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
