package dev.varve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.engine.invocation.InvocationErrorCode;
import dev.varve.testing.CommandResult;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest {
    @TempDir
    Path root;

    private TestProject project;

    @BeforeEach
    void createProject() {
        project = new TestProject(Engine.DUCKDB, root).write("models/one.sql", "select 1 as id");
    }

    @AfterEach
    void closeProject() {
        project.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            biuld                                             | UNKNOWN_COMMAND     | 'build'
            run --ful-refresh                                 | UNKNOWN_FLAG        | '--full-refresh'
            run -s one --exlude two                           | UNKNOWN_FLAG        | '--exclude'
            run --store-failures                              | UNKNOWN_FLAG        | run --help
            run one                                           | UNEXPECTED_ARGUMENT | --select
            run --select                                      | INVALID_FLAG_VALUE  | --select
            run --threads many                                | INVALID_FLAG_VALUE  | whole number
            run --log-level warning                           | INVALID_FLAG_VALUE  | warn
            run --vars a:1                                    | INVALID_FLAG_VALUE  | space after each colon
            run --sample '3 weeks'                            | INVALID_FLAG_VALUE  | days
            run --warn-error-options '{error: [NothingTodo]}' | INVALID_FLAG_VALUE  | 'NothingToDo'
            run --warn-error-options '{warn: [NothingToDo]}'  | INVALID_FLAG_VALUE  | error: all
            run --warn-error --warn-error-options 'error: []' | CONFLICTING_FLAGS   | error: all
            run --event-time-start 2024-01-01                 | CONFLICTING_FLAGS   | --event-time-end
            compile -s one --inline 'select 1'                | CONFLICTING_FLAGS   | --inline
            show                                              | MISSING_ARGUMENT    | --inline
            run-operation                                     | MISSING_ARGUMENT    | MACRO
            """)
    void aMistakeIsNamedWithAWayOutAndRunsNothing(String line, InvocationErrorCode code, String hint) {
        project.run(line).exits(2).says(code.name(), hint).neverSays("\tat ");
        assertThat(root.resolve("target")).doesNotExist();
    }

    @Test
    void flagsThatTuneOnlyDbtAreAccepted() {
        project.run(
                        "--no-partial-parse --no-static-parser --no-send-anonymous-usage-stats run --no-populate-cache -r timing")
                .succeeds();
    }

    @Test
    void everyCommandIsListedAndItsExampleIsInItsHelp() {
        CommandResult overview = project.run("--help").succeeds();
        for (Command command : Commands.all()) {
            overview.says(command.name());
            project.run(command.name() + " --help").succeeds().says(command.example(), "--project-dir");
        }
        assertThat(root.resolve("logs")).doesNotExist();
    }

    @Test
    void underTheNameDbtItsVersionComesFirst() {
        project.run("--version").succeeds().says("varve ", "1.11.7");
        PrintStream unused = new PrintStream(OutputStream.nullOutputStream());
        assertThat(new Console("dbt", "dbt", unused, unused, false).versions())
                .startsWith("Core:\n  - installed: 1.11.7\n")
                .contains("varve");
    }

    @Test
    void aBrokenProjectWritesNothingAndShowsATraceOnlyWhenAsked() {
        project.write("models/two.sql", "select * from {{ ref('onne') }}").profile(Map.of("path", "new.duckdb"));
        project.run("build").exits(2).says("onne", "models/two.sql").neverSays("\tat ");
        assertThat(root.resolve("target")).doesNotExist();
        assertThat(root.resolve("new.duckdb")).doesNotExist();
        project.run("build --debug").exits(2).says("\tat dev.varve");
    }
}
