package dev.varve.history.trials;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.CommandResult;
import dev.varve.testing.Engine;
import dev.varve.testing.Relay;
import dev.varve.testing.TestProject;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A run that is killed, or loses its connection, leaves the table as it was or as a whole run leaves it. */
class InterruptionTest {
    /** A statement that changes something besides a temporary table. */
    private static final Pattern WRITES = Pattern.compile("(?i)(create +table|alter table|insert into|update) \"");

    private static final int KILLS = Integer.getInteger("kills", DailyLoads.DAYS);
    private static final int CUTS = Integer.getInteger("cuts", 2 * DailyLoads.DAYS);
    private static final int KILLED = 128 + 9;

    private final Random random = new Random(Integer.getInteger("firstSeed", 0));

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void killedRun(Engine engine) throws Exception {
        try (TestProject project = new TestProject(engine, folder)) {
            DailyLoads loads = new DailyLoads(project);
            int killed = 0;
            int committed = 0;
            for (int day = 0; killed < KILLS; day = (day + 1) % DailyLoads.DAYS) {
                if (day == 0) {
                    loads.startOver();
                }
                boolean struck = kill(project.process(DailyLoads.command(day) + " --debug"));
                awaitOtherSessions(project);
                boolean whole = loads.recover(day);
                killed += struck ? 1 : 0;
                committed += struck && whole ? 1 : 0;
            }
            System.out.println(engine + ": " + killed + " kills, of which " + committed + " came after the commit");
        }
    }

    /** Kills the process a moment after one of the statements from its first write to its commit, unless it has ended. */
    private boolean kill(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.start();
        StringBuilder output = new StringBuilder();
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            boolean writing = false;
            for (String line; (line = lines.readLine()) != null; ) {
                output.append(line).append('\n');
                writing |= WRITES.matcher(line).find();
                boolean isStatement = writing && line.contains("On snapshot.app.accounts: ");
                if (isStatement && (line.endsWith(": commit") || random.nextInt(10) == 0)) {
                    LockSupport.parkNanos(random.nextInt(line.endsWith(": commit") ? 30_000_000 : 5_000_000));
                    process.toHandle().destroyForcibly();
                    assertThat(process.waitFor()).as("%s", output).isIn(0, KILLED);
                    return process.exitValue() == KILLED;
                }
            }
            throw new AssertionError("The run never came to its commit:\n" + output);
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void cutConnection() throws IOException {
        try (TestProject project = new TestProject(Engine.POSTGRES, folder);
                Relay relay = new Relay(
                        ((Long) project.database().settings().get("port")).intValue(),
                        InterruptionTest::fromFirstWriteToCommit)) {
            DailyLoads loads = new DailyLoads(project.profile(Map.of("port", relay.port(), "sslmode", "disable")));
            int[] messages = new int[DailyLoads.DAYS];
            loads.startOver();
            for (int day = 0; day < DailyLoads.DAYS; day++) {
                relay.cutAt(0, false);
                project.run(DailyLoads.command(day)).succeeds();
                messages[day] = relay.messages();
            }
            int committed = 0;
            for (int cut = 0; cut < CUTS; cut++) {
                int day = cut % DailyLoads.DAYS;
                if (day == 0) {
                    loads.startOver();
                }
                // Every third cut is at the commit, and every other of those loses only the answer to it.
                boolean atCommit = cut % 3 == 0;
                boolean delivered = atCommit ? cut % 2 == 0 : random.nextBoolean();
                relay.cutAt(atCommit ? messages[day] : 1 + random.nextInt(messages[day] - 1), delivered);
                CommandResult result = project.run(DailyLoads.command(day));
                relay.cutAt(0, false);
                result.exits(1).says("CONNECTION_LOST");
                awaitOtherSessions(project);
                boolean whole = loads.recover(day);
                assertThat(whole).as("committed, in %s", result).isEqualTo(atCommit && delivered);
                committed += whole ? 1 : 0;
            }
            System.out.println(CUTS + " cuts, of which " + committed + " came after the commit");
        }
    }

    private static Predicate<String> fromFirstWriteToCommit() {
        AtomicBoolean writing = new AtomicBoolean();
        return message -> {
            boolean counts = writing.get() || WRITES.matcher(message).find();
            writing.set(counts && !message.toLowerCase(Locale.ROOT).contains("commit\0"));
            return counts;
        };
    }

    /** A server goes on with a statement whose client has gone, and the statement may be the commit. */
    private static void awaitOtherSessions(TestProject project) {
        String busy = """
                select 1 from pg_stat_activity
                where datname = current_database() and backend_type = 'client backend' and pid <> pg_backend_pid()""";
        while (project.database().settings().containsKey("port")
                && !project.query(busy).isEmpty()) {
            LockSupport.parkNanos(10_000_000);
        }
    }
}
