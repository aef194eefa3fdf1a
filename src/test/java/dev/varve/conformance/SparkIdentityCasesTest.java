package dev.varve.conformance;

import dev.varve.testing.Spark;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays the identity cases on Iceberg, and the one with the most kinds of change on Delta too. */
class SparkIdentityCasesTest {
    @TempDir
    Path folder;

    static List<Named<Case>> cases() throws IOException {
        return Case.matching("^identities/.*" + System.getProperty("cases", "")).stream()
                .map(each -> Named.of(each.name(), each))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void holdsOnIceberg(Case each) throws IOException {
        each.play(Spark.ICEBERG, folder);
    }

    @Test
    void holdsOnDelta() throws IOException {
        Case.at("identities/cascade-across-runs.yml").play(Spark.DELTA, folder);
    }
}
