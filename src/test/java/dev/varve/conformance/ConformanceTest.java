package dev.varve.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.Engine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Plays every case under {@code src/test/resources/conformance} on each engine that it names. {@code -Dcases=REGEX}
 * and {@code -Dengines=duckdb} narrow the run.
 */
class ConformanceTest {
    @TempDir
    Path folder;

    @TestFactory
    List<DynamicTest> cases() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Case each : Case.matching(System.getProperty("cases", ""))) {
            for (Engine engine : Engine.values()) {
                if (each.appliesTo(engine)
                        && System.getProperty("engines", engine.type()).contains(engine.type())) {
                    tests.add(DynamicTest.dynamicTest(
                            each.name() + " on " + engine.type(), () -> each.play(engine, folder)));
                }
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }
}
