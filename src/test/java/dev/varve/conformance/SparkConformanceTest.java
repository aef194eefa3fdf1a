package dev.varve.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Spark;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Plays cases on Spark. */
class SparkConformanceTest {
    private static final String EVERY_STRATEGY_AND_DELETION =
            "snapshots/(timestamp-change|check-listed|hard-deletes-(ignore|new))";
    private static final Map<Spark, String> USUAL = Map.of(
            Spark.ICEBERG,
            EVERY_STRATEGY_AND_DELETION
                    + "|history/|core/(cross-database|materializations|incremental-schema|unit-tests)"
                    + "|contracts/(model-constraints|shape-mismatch|failure-keeps|incremental-later)",
            Spark.DELTA,
            EVERY_STRATEGY_AND_DELETION + "|contracts/(shape-mismatch|failure-keeps)");

    /** The cases that cannot hold on Spark, by the reason. The tests in {@code dev.varve.spark} cover what Spark does instead. */
    private static final Map<String, List<String>> NOT_FOR_SPARK = Map.of(
            "Their own SQL has a type, a constraint, a change of type or a catalog table that Spark lacks.",
            List.of(
                    "history/number-column-widened.yml",
                    "snapshots/hooks.yml",
                    "snapshots/source-text-widened.yml",
                    "snapshots/updated-at-types.yml",
                    "contracts/foreign-key.yml",
                    "contracts/foreign-key-rebuild.yml",
                    "contracts/type-spellings.yml",
                    "core/persist-docs.yml"),
            "They need a rollback, a custom constraint, delete+insert or a microbatch without partitions.",
            List.of(
                    "core/hooks.yml",
                    "contracts/column-constraints.yml",
                    "core/incremental-strategies.yml",
                    "core/microbatch.yml"),
            "dbt-spark has other types, quotes, casts and macro names, and remakes a seed's table.",
            List.of(
                    "core/seed-types.yml",
                    "core/run-operation.yml",
                    "core/swap-and-failed-rebuild.yml",
                    "core/local-package-and-dispatch.yml",
                    "core/seed-reload.yml"));

    @TempDir
    Path folder;

    @TestFactory
    List<DynamicTest> cases() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Map.Entry<Spark, String> chosen : Spark.cases(USUAL).entrySet()) {
            Spark format = chosen.getKey();
            for (Case each : Case.matching(chosen.getValue())) {
                if (each.appliesTo(format)
                        && NOT_FOR_SPARK.values().stream().noneMatch(names -> names.contains(each.name()))) {
                    tests.add(DynamicTest.dynamicTest(
                            each.name() + " on " + format.format(), () -> each.play(format, folder)));
                }
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }
}
