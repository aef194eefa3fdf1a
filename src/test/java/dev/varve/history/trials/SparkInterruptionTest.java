package dev.varve.history.trials;

import static dev.varve.testing.TestDatabase.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.CommandResult;
import dev.varve.testing.Relay;
import dev.varve.testing.Spark;
import dev.varve.testing.TestProject;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Work that is killed or cut off between its commits loses nothing, and the next writer finishes it. */
class SparkInterruptionTest {
    private static final int KILLS = Integer.getInteger("kills", 2);

    /** A daily run claims its number, changes the versions, keeps undo data and closes its entry. */
    private static final int COMMITS_OF_A_RUN = 4;

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("dev.varve.testing.Spark#chosen")
    void killedRun(Spark format) throws Exception {
        Random random = new Random(Integer.getInteger("firstSeed", 0));
        try (TestProject project = new TestProject(format, folder)) {
            SparkLoads loads = new SparkLoads(project);
            int finished = 0;
            for (int kill = 0; kill < KILLS; kill++) {
                String command = loads.next(kill % 3 == 2);
                kill(project.process(command + " --debug"), 1 + (kill + 1) % COMMITS_OF_A_RUN, random.nextInt(600));
                CommandResult next = project.run(command);
                if (next.status() != 0) {
                    // The server went on with the killed run's claim, and it came in first.
                    next.says("[CONFLICT]");
                    next = project.run(command).succeeds();
                }
                finished += next.output().contains("It is finished now") ? 1 : 0;
                loads.assertRecorded();
            }
            loads.assertSoundAndTidy();
            System.out.println(format + ": " + KILLS + " kills, of which the next run finished " + finished);
        }
    }

    private static void kill(ProcessBuilder command, int commit, int millis) throws IOException, InterruptedException {
        Process process = command.start();
        try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
            assertThat(lines.lines()
                            .filter(SparkLoads.COMMITS.asPredicate())
                            .filter(line -> line.contains("On snapshot.") || line.contains("table analytics"))
                            .skip(commit - 1)
                            .findFirst())
                    .isPresent();
            Thread.sleep(millis);
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    @ParameterizedTest
    @MethodSource("dev.varve.testing.Spark#chosen")
    void aRunThatLosesItsConnectionFindsOutWhatWasCommitted(Spark format) throws IOException {
        try (TestProject project = new TestProject(format, folder);
                Relay relay = relayed(project)) {
            SparkLoads loads = new SparkLoads(project);
            project.run(loads.next(false)).succeeds();
            for (int commit = 1; commit <= COMMITS_OF_A_RUN; commit++) {
                relay.cutAt(commit, true);
                project.run(loads.next(commit % 2 == 0)).succeeds().says("5 new");
                assertThat(relay.messages()).isGreaterThanOrEqualTo(commit);
                loads.assertRecorded();
            }
            relay.cutAt(2, false);
            project.run(loads.next(false)).succeeds().says("5 new", "1 deleted");
            loads.assertRecorded();
            project.run("history log accounts").succeeds().says("possible");
            loads.assertSoundAndTidy();
        }
    }

    @ParameterizedTest
    @MethodSource("dev.varve.testing.Spark#chosen")
    void aCommandThatStopsBetweenItsCommitsIsFinishedByItsRerun(Spark format) throws IOException {
        try (TestProject project = new TestProject(format, folder);
                Relay relay = relayed(project)) {
            SparkLoads loads = new SparkLoads(project);
            project.run(loads.next(false)).succeeds();
            String all = "select * from analytics.accounts order by dbt_scd_id";
            List<List<Object>> first = project.query(all);
            project.run(loads.next(false)).succeeds();

            // It makes the archive, claims, copies the versions, and is stopped as it would remove them.
            String archive = "history archive accounts --before 2999-01-01 --apply";
            stop(project, relay, archive, 4);
            assertThat(
                            project.query(
                                    "select (select count(*) from analytics.accounts_archive), count(dbt_valid_to) from analytics.accounts"))
                    .containsExactly(row(20, 20));
            project.run("history check").exits(1).says("SNAPSHOT_UNFINISHED", "(archive)");
            project.run(archive).succeeds().says("It is finished now", "Nothing to do");

            // It makes the quarantine, claims, fills it, restores the versions, and is stopped before the archive.
            stop(project, relay, "history undo accounts --apply", 5);
            project.run("history undo accounts --apply").succeeds().says("It is finished now");
            assertThat(project.query(all)).isEqualTo(first);
            assertThat(
                            project.query(
                                    "select (select count(*) from analytics.accounts_archive), count(*) from varve_analytics.accounts__varve_quarantine"))
                    .containsExactly(row(0, 24));
            loads.assertSoundAndTidy();
        }
    }

    @ParameterizedTest
    @MethodSource("dev.varve.testing.Spark#chosen")
    void aStoppedRunIsGivenUpOnceSomethingElseHasWritten(Spark format) throws IOException {
        try (TestProject project = new TestProject(format, folder);
                Relay relay = relayed(project)) {
            SparkLoads loads = new SparkLoads(project);
            project.run(loads.next(false)).succeeds();
            String command = loads.next(false);
            stop(project, relay, command, 2);
            project.sql("update analytics.accounts set dbt_updated_at = now() where id = 3");
            project.run(command).succeeds().says("no longer can", "5 new");
            loads.assertRecorded();
            loads.assertSoundAndTidy();
        }
    }

    @ParameterizedTest
    @MethodSource("dev.varve.testing.Spark#chosen")
    void aStoppedRepairIsNotTakenForDoneAfterAnotherCommit(Spark format) throws IOException {
        try (TestProject project = new TestProject(format, folder);
                Relay relay = relayed(project)) {
            SparkLoads loads = new SparkLoads(project);
            project.run(loads.next(false)).succeeds();
            project.sql("insert into analytics.accounts select * from analytics.accounts where id = 1");
            // It makes the quarantine, claims, fills it, and is stopped before its merge.
            stop(project, relay, "history repair accounts --apply", 4);
            project.sql("update analytics.accounts set dbt_updated_at = now() where id = 3");
            project.run("history repair accounts --apply").succeeds().says("no longer can", "Applied");
            loads.assertRecorded();
        }
    }

    private static void stop(TestProject project, Relay relay, String command, int commit) {
        relay.cutAt(commit, false);
        relay.stayDown();
        CommandResult stopped = project.run(command).says("CONNECTION_LOST", "Run again");
        assertThat(stopped.status()).isNotZero();
        relay.cutAt(0, false);
    }

    private static Relay relayed(TestProject project) throws IOException {
        // A claim's journal quotes the later statements, and may come in several parts.
        Pattern statement = Pattern.compile("(?s)ExecuteStatement.*?(" + SparkLoads.COMMITS + ")");
        Relay relay = new Relay(((Long) project.database().settings().get("port")).intValue(), statement::asPredicate);
        relay.keepServerSide();
        project.profile(Map.of("port", relay.port()));
        return relay;
    }
}
