package dev.varve.history.trials;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.format.Json;
import dev.varve.history.trials.Subject.Stored;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import dev.varve.warehouse.Session;
import dev.varve.warehouse.Warehouse;
import dev.varve.warehouse.Warehouses;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Plays seeded {@link Sequence}s and {@link RandomDamage}. {@code -Dsequences=1 -DfirstSeed=N} plays a failed one again. */
class HistoryPropertyTest {
    private static final int FIRST_SEED = Integer.getInteger("firstSeed", 0);
    private static final int MOST_FAILURES = 5;

    /** The macros need a whole invocation, which costs several sequences, so only some end with them. */
    private static final int MACROS_EVERY = 23;

    @TempDir
    Path folder;

    /** What one seed does with an empty schema. It adds its steps to the story, which a failure prints. */
    private interface Trial {
        void play(int seed, Random random, TestProject project, Session session, List<String> story);
    }

    @ParameterizedTest
    @EnumSource
    void theTableHoldsWhatTheModelHolds(Engine engine) {
        // DuckDB takes three times as long over tables this small.
        forEachSeed(engine, engine == Engine.DUCKDB ? 50 : 150, (seed, random, project, session, story) -> {
            Sequence sequence = new Sequence(random, new Subject(session), seed % 4 == 0, story);
            sequence.play();
            if (seed % MACROS_EVERY == 0) {
                compareMacros(project, session, sequence);
            }
            if (sequence.config().readsChangeLog()) {
                compareWithOneBatch(sequence, new Subject(session));
            }
        });
    }

    @ParameterizedTest
    @EnumSource
    void anyDamageIsFoundAndMended(Engine engine) {
        forEachSeed(
                engine,
                15,
                (seed, random, project, session, story) -> RandomDamage.play(random, new Subject(session), story));
    }

    private void forEachSeed(Engine engine, int usualCount, Trial trial) {
        int end = FIRST_SEED + Integer.getInteger("sequences", usualCount);
        List<String> failures = new ArrayList<>();
        try (TestProject project = new TestProject(engine, folder);
                Warehouse warehouse = open(engine, project);
                Session session = warehouse.connect()) {
            session.execute("create schema analytics; create schema varve_analytics");
            for (int seed = FIRST_SEED; seed < end && failures.size() < MOST_FAILURES; seed++) {
                // Random's first draws from neighbouring seeds are alike, so the seed is scattered first.
                long scattered = new SplittableRandom(2L * seed + (engine == Engine.DUCKDB ? 0 : 1)).nextLong();
                List<String> story = new ArrayList<>();
                try {
                    trial.play(seed, new Random(scattered), project, session, story);
                } catch (AssertionError | RuntimeException failure) {
                    failures.add("Seed " + seed + ":\n" + String.join("\n", story) + "\n" + failure);
                }
                new Subject(session).drop();
            }
        }
        assertThat(String.join("\n\n", failures)).isEmpty();
    }

    private Warehouse open(Engine engine, TestProject project) {
        Map<String, Object> settings = new HashMap<>(project.database().settings());
        settings.put("schema", "analytics");
        return Warehouses.provider(engine.type()).open(settings, folder);
    }

    /** The same changes, all at once, give the same rows down to their ids. */
    private static void compareWithOneBatch(Sequence sequence, Subject fresh) {
        fresh.drop();
        fresh.run(sequence.config(), sequence.model().changes(), 0);
        assertThat(withIds(fresh.stored(sequence.config())))
                .containsExactlyInAnyOrderElementsOf(withIds(sequence.stored()));
    }

    private static List<String> withIds(List<Stored> rows) {
        return rows.stream().map(row -> row.version() + " " + row.id()).toList();
    }

    /** {@code as_of} and {@code join_as_of} give the model's answer for every hour of the sequence. */
    private static void compareMacros(TestProject project, Session session, Sequence sequence) {
        Map<String, Object> snapshot = Map.of(
                "name",
                "accounts",
                "relation",
                "ref('hours')",
                "config",
                sequence.config().forMacros());
        project.write("snapshots/accounts.yml", Json.text(Map.of("snapshots", List.of(snapshot))))
                .write("models/hours.sql", """
                        select cast('2024-01-01' as timestamp) + hour * interval '1 hour' as instant, hour
                        from generate_series(0, 250) as hours (hour)""")
                .write("models/answers.sql", """
                        {{ config(materialized='table') }}
                        select a.id, a.region, a.plan, a.note, a.updated_at, a.gone, hour from {{ ref('hours') }} hours
                        {{ varve.join_as_of(ref('accounts'), 'a', 'true', 'hours.instant') }} where a.id is not null
                        union all
                        select id, region, plan, note, updated_at, gone, -1 from {{ varve.as_of(ref('accounts'), '%s') }} a
                        """.formatted(Row.time(120)))
                .run("run")
                .succeeds();
        List<String> expected = new ArrayList<>();
        for (int hour = -1; hour <= 250; hour++) {
            for (Row row : sequence.model().asOf(sequence.config(), hour < 0 ? 120 : hour)) {
                expected.add(hour + " " + row);
            }
        }
        assertThat(session.query("select * from analytics.answers order by hour, id").rows().stream()
                        .map(values -> values.get(6) + " " + Subject.row(values)))
                .containsExactlyElementsOf(expected);
    }
}
