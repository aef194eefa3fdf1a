package dev.varve.history.trials;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.CommandResult;
import dev.varve.testing.Spark;
import dev.varve.testing.TestProject;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Pairs of runs of one snapshot at once. The first pair makes the table, and every other pair after it only inserts. */
class SparkCollisionTest {
    private static final int PAIRS = Integer.getInteger("collisions", 3);

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("dev.varve.testing.Spark#chosen")
    void noKeyIsDoubled(Spark format) throws Exception {
        Random random = new Random(Integer.getInteger("firstSeed", 0));
        ExecutorService pool = Executors.newFixedThreadPool(2);
        try (TestProject project = new TestProject(format, folder)) {
            SparkLoads loads = new SparkLoads(project);
            int refused = 0;
            long lastMillis = 0;
            for (int pair = 0; pair < PAIRS; pair++) {
                String command = loads.next(pair % 2 == 1);
                // The later pairs start apart, so that the second run finds the first between its commits.
                long delay = pair < 3 ? 0 : random.nextLong(lastMillis);
                long start = System.nanoTime();
                Future<CommandResult> first = pool.submit(() -> project.run(command + " --target-path target/first"));
                Thread.sleep(delay);
                Future<CommandResult> second = pool.submit(() -> project.run(command + " --target-path target/second"));
                first.get();
                lastMillis = Duration.ofNanos(System.nanoTime() - start).toMillis() * 3 / 4;
                List<CommandResult> losers = Stream.of(first.get(), second.get())
                        .filter(run -> run.status() != 0)
                        .toList();
                assertThat(losers).hasSizeLessThan(2).allSatisfy(run -> run.says("[CONFLICT]"));
                refused += losers.size();
                loads.assertRecorded();
            }
            loads.assertSoundAndTidy();
            System.out.println(format + ": " + PAIRS + " pairs, in which " + refused + " runs were refused");
        } finally {
            pool.shutdown();
        }
    }
}
