package dev.varve.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Spark;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Plays the identity cases on Iceberg, and one on Delta too. Spark plans a session's statements on one thread, so two
 * cases are played at once. {@code -Dcases=REGEX} narrows the run.
 */
class SparkIdentityCasesTest {
    private static final String ON_DELTA = "identities/cascade-in-one-run.yml";

    private final ExecutorService players = Executors.newFixedThreadPool(2);

    @TempDir
    Path folder;

    @TestFactory
    List<DynamicTest> cases() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Case each : Case.matching("^identities/.*(" + System.getProperty("cases", "") + ")")) {
            tests.add(start(each, Spark.ICEBERG));
            if (each.name().equals(ON_DELTA)) {
                tests.add(start(each, Spark.DELTA));
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    private DynamicTest start(Case each, Spark format) {
        Future<Case> played = players.submit(() -> {
            each.play(format, folder);
            return each;
        });
        return DynamicTest.dynamicTest(each.name() + " on " + format.format(), played::get);
    }

    @AfterEach
    void stop() {
        players.shutdownNow();
    }
}
