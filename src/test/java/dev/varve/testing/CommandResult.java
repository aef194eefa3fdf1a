package dev.varve.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;

/** What a command printed and how it ended. A failed assertion shows all of its output. */
public record CommandResult(String commandLine, int status, String out, String err) {
    /** Runs a program to its end. All that it prints counts as {@code out}. */
    public static CommandResult of(ProcessBuilder command) {
        try {
            Process process = command.redirectErrorStream(true).start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            String words = String.join(" ", command.command()).replaceFirst(".* dev\\.varve\\.cli\\.Main ", "");
            return new CommandResult(words, process.waitFor(), output, "");
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(command.command().toString(), e);
        }
    }

    public String output() {
        return out + err;
    }

    /** The lines of standard output that are not blank, stripped. */
    public List<String> lines() {
        return out.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    }

    public CommandResult succeeds() {
        return exits(0);
    }

    public CommandResult exits(int expected) {
        assertThat(status).as("exit status of %s", this).isEqualTo(expected);
        return this;
    }

    /** The output has each of these, in any letter case. */
    public CommandResult says(String... words) {
        for (String word : words) {
            assertThat(output()).as("output of `%s`", commandLine).containsIgnoringCase(word);
        }
        return this;
    }

    public CommandResult neverSays(String... words) {
        assertThat(output()).as("output of `%s`", commandLine).doesNotContainIgnoringCase(words);
        return this;
    }

    @Override
    public String toString() {
        return "`" + commandLine + "`\n" + output();
    }
}
