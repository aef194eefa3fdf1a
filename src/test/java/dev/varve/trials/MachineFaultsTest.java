package dev.varve.trials;

import static dev.varve.trials.NightlyBuild.suffer;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.testing.CommandResult;
import dev.varve.testing.Engine;
import dev.varve.testing.Permissions;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What can happen to a build on the machine that runs it. */
class MachineFaultsTest {
    @TempDir
    Path folder;

    /** From then on the process cannot add a byte to any file, be it a log, an artifact or DuckDB's own. */
    @ParameterizedTest
    @EnumSource
    void theDiskFillsUp(Engine engine) throws Exception {
        try (NightlyBuild night = new NightlyBuild(engine, folder)) {
            String results = night.project.read("target/run_results.json");

            suffer(
                            night.pausedIn("history"),
                            build -> CommandResult.of(
                                            new ProcessBuilder("prlimit", "--fsize=0", "--pid=" + build.pid()))
                                    .succeeds())
                    .exits(2)
                    .says("FILE_ACCESS", "run_results.json", "room");

            assertThat(night.project.read("target/run_results.json")).isEqualTo(results);
            night.assertRetryFinishes();
        }
    }

    @Test
    void theTargetFolderIsReadOnly() throws Exception {
        try (NightlyBuild night = new NightlyBuild(Engine.POSTGRES, folder)) {
            Permissions.setWritable(folder.resolve("target"), false);
            Permissions.setWritable(folder.resolve("logs"), false);

            CommandResult.of(Permissions.obeyed(night.project.process("build")))
                    .exits(2)
                    .says("FILE_ACCESS", "Permission denied", "Nothing has run", "--target-path");
            night.assertOnlyFirstNightInHistory();

            CommandResult.of(Permissions.obeyed(night.project.process("build --target-path elsewhere")))
                    .succeeds()
                    .says("without a log file");
            Permissions.setWritable(folder, true);
            night.assertSecondNightBuilt();
        }
    }

    @ParameterizedTest
    @EnumSource
    void sigtermInASnapshot(Engine engine) throws Exception {
        try (NightlyBuild night = new NightlyBuild(engine, folder)) {
            ProcessBuilder command = night.pausedIn("history");
            command.environment().put("THEN", """
                    select max(a * b * c)
                    from generate_series(1, 9999) x (a), generate_series(1, 9999) y (b), generate_series(1::bigint, 9999) z (c)""");

            suffer(command, build -> build.toHandle().destroy()).exits(2).says("interrupted");

            night.assertOnlyFirstNightInHistory();
            assertThat(night.project.results())
                    .containsEntry("loads", "success")
                    .containsEntry("report", "skipped");
            night.assertRetryFinishes();
        }
    }

    @ParameterizedTest
    @CsvSource({"DUCKDB, loads", "DUCKDB, totals", "POSTGRES, plans", "POSTGRES, history"})
    void theProcessIsKilled(Engine engine, String node) throws Exception {
        try (NightlyBuild night = new NightlyBuild(engine, folder)) {
            suffer(night.pausedIn(node), build -> build.toHandle().destroyForcibly())
                    .exits(128 + 9);

            night.assertRetryFinishes();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSecondCommandStartsInTheFolder(Engine engine) throws Exception {
        try (NightlyBuild night = new NightlyBuild(engine, folder)) {
            suffer(night.pausedIn("history"), build -> {
                        for (String command : List.of("build", "retry", "clean")) {
                            night.project.run(command).exits(2).says("TARGET_IN_USE", "--target-path");
                        }
                        night.project.run("ls").succeeds().says("app.report");
                    })
                    .succeeds();

            night.assertSecondNightBuilt();
        }
    }

    @Test
    void aRecordOfAnUnfinishedRunFromALaterReleaseIsRefused() {
        try (NightlyBuild night = new NightlyBuild(Engine.DUCKDB, folder)) {
            night.project.write("target/varve_unfinished_run.jsonl", "{\"format\": 2}\n");

            night.project.run("retry").exits(2).says("JOURNAL_UNREADABLE");
        }
    }
}
