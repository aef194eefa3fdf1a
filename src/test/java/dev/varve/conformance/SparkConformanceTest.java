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
    private static final Map<Spark, String> USUAL = Map.of(Spark.ICEBERG, "^history/", Spark.DELTA, "^history/");

    @TempDir
    Path folder;

    @TestFactory
    List<DynamicTest> cases() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Map.Entry<Spark, String> chosen : Spark.cases(USUAL).entrySet()) {
            Spark format = chosen.getKey();
            for (Case each : Case.matching(chosen.getValue())) {
                if (each.appliesTo(format)) {
                    tests.add(DynamicTest.dynamicTest(
                            each.name() + " on " + format.format(), () -> each.play(format, folder)));
                }
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }
}
