package dev.varve.cli;

import dev.varve.engine.event.Observer;
import dev.varve.engine.invocation.Cancellation;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.task.Task;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The command line for a program that wants events and no streams. Each method gives the exit status. */
public final class Embedding {
    private final Cli cli;

    public Embedding(Path directory, Map<String, String> environment, Cancellation cancellation, Observer observer) {
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        Console console = new Console(Console.OWN_NAME, Console.OWN_NAME, nowhere, nowhere, false);
        this.cli = new Cli(directory, environment, console, cancellation, observer);
    }

    public int run(List<String> words) {
        return cli.run(words);
    }

    /** Runs a task that is no command's, under the flags that every command takes, and keeps no log of it. */
    public int run(Task task, List<String> flags) {
        return cli.run(() -> new CommandLine(flags, new Unlisted(task), "", flags), flags);
    }

    private record Unlisted(Task task) implements Command {
        @Override
        public String name() {
            return "parse";
        }

        @Override
        public String summary() {
            return "";
        }

        @Override
        public String example() {
            return "";
        }

        @Override
        public List<Flag> flags() {
            return List.of();
        }

        @Override
        public boolean keepsLog() {
            return false;
        }
    }
}
