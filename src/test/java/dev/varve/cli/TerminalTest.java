package dev.varve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.varve.engine.invocation.Cancellation;
import dev.varve.testing.Engine;
import dev.varve.testing.TestProject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a terminal sees, and what a pipe does. */
@Timeout(300)
class TerminalTest {
    private static final String ESCAPE = "\033";
    private static final String ERASE = "\r\033[K";

    @TempDir
    Path root;

    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();

    @Test
    void aTerminalShowsWhatIsRunningAndKeepsOnlyTheLog() throws SQLException, InterruptedException {
        try (TestProject project = new TestProject(Engine.POSTGRES, root)
                        .write("models/broken.sql", "select nothing")
                        .write("models/slow.sql", "{{ config(pre_hook='select pg_advisory_xact_lock(1)') }} select 1");
                Connection holder = project.database().connect();
                Statement statement = holder.createStatement()) {
            statement.execute("select pg_advisory_lock(1)");
            CompletableFuture<Integer> status =
                    CompletableFuture.supplyAsync(() -> run(true, Map.of("NO_COLOR", "1"), "run"));
            while (!status.isDone() && !screen.toString(UTF_8).contains("1 of 2 done")) {
                Thread.sleep(50);
            }
            statement.execute("select pg_advisory_unlock(1)");

            assertThat(status.join()).isEqualTo(1);
            assertThat(screen.toString(UTF_8)).containsPattern("run \\d+:\\d\\d  1 of 2 done, 1 failed  slow \\d");
            assertThat(leftOnScreen())
                    .contains("OK created sql view model analytics.slow")
                    .endsWith("TOTAL=2\n")
                    .doesNotContain("of 2 done", ESCAPE);
            assertThat(project.read("logs/dbt.log")).doesNotContain("of 2 done", ESCAPE);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "false, xterm, run",
        "true, dumb, run",
        "true, xterm, run --quiet",
        "true, xterm, run --log-format json --no-use-colors"
    })
    void otherOutputStaysPlainHoweverLongTheWork(boolean interactive, String terminal, String line) {
        try (TestProject project = new TestProject(Engine.POSTGRES, root)
                .write("models/slow.sql", "{{ config(pre_hook='select pg_sleep(1.1)') }} select 1")) {
            assertThat(run(interactive, Map.of("TERM", terminal), line)).isZero();
            assertThat(screen.toString(UTF_8)).doesNotContain(ESCAPE, "\r");
            assertThat(project.results()).containsEntry("slow", "success");
        }
    }

    @Test
    void aTerminalHasColour() {
        try (TestProject project = new TestProject(Engine.DUCKDB, root).write("models/one.sql", "select 1")) {
            assertThat(run(true, Map.of(), "run")).isZero();
            assertThat(screen.toString(UTF_8)).contains(ESCAPE + "[32mCompleted successfully");
            assertThat(project.read("logs/dbt.log")).doesNotContain(ESCAPE);
        }
    }

    @Test
    void aClosedPipeEndsQuietlyAndTheWorkIsDone() throws IOException, InterruptedException {
        try (TestProject project = new TestProject(Engine.POSTGRES, root).write("models/one.sql", "select 1")) {
            Process process = project.process("run").redirectErrorStream(false).start();
            process.getInputStream().close();

            assertThat(process.getErrorStream()).hasContent("");
            assertThat(process.waitFor()).isZero();
            assertThat(project.query("select * from analytics.one")).hasSize(1);
        }
    }

    @Test
    void outputThatIsLostForAnotherReasonIsNoticed() {
        StandardOutput output = new StandardOutput(new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("No space left on device");
            }
        });
        assertThat(output.loss()).isNull();
        output.write('x');
        assertThat(output.loss()).isEqualTo("No space left on device");
    }

    private int run(boolean interactive, Map<String, String> environment, String line) {
        PrintStream stream = new PrintStream(screen, true, UTF_8);
        Console console = new Console("varve", "varve", stream, stream, interactive);
        return new Cli(root, environment, console, new Cancellation(), null).run(List.of(line.split(" ")));
    }

    private String leftOnScreen() {
        return screen.toString(UTF_8).replaceAll("[^\n]*\\Q" + ERASE + "\\E", "");
    }
}
