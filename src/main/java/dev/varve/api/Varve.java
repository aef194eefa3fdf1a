package dev.varve.api;

import dev.varve.cli.Embedding;
import dev.varve.engine.invocation.Cancellation;
import dev.varve.engine.invocation.Version;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Loads a project and runs commands on it, in this process. An instance is immutable and holds nothing open, so threads
 * may share it. Nothing is written to the standard streams.
 */
public final class Varve {
    private final Path directory;
    private final Map<String, String> environment;

    private Varve(Path directory, Map<String, String> environment) {
        this.directory = directory.toAbsolutePath();
        this.environment = Map.copyOf(environment);
    }

    /**
     * Varve as if started in this folder.
     *
     * @param environment all the variables that {@code env_var()} and the flags can see, such as {@link System#getenv()}
     */
    public static Varve in(Path directory, Map<String, String> environment) {
        return new Varve(directory, environment);
    }

    /** This release, such as {@code 0.1.0}. */
    public static String version() {
        return Version.varve();
    }

    /**
     * Parses the project. It opens no database.
     *
     * @param flags any that all commands take, such as {@code "--target", "prod"}
     * @throws LoadException if the project, its profile or a flag is at fault
     */
    public Project load(String... flags) {
        Cancellation cancellation = new Cancellation();
        EventRelay relay = new EventRelay(event -> {}, cancellation);
        ProjectReader reader = new ProjectReader();
        int status = new Embedding(directory, environment, cancellation, relay).run(reader, List.of(flags));
        Result result = relay.result(status);
        if (!result.succeeded()) {
            throw new LoadException(Objects.requireNonNull(result.failure()));
        }
        return reader.project();
    }

    /** Like {@link #run(List, Consumer)}, for a caller that wants only the result. */
    public Result run(String... arguments) {
        return run(List.of(arguments), event -> {});
    }

    /**
     * Runs a command to its end. Interrupting the calling thread does what Ctrl-C does.
     *
     * @param arguments the words that would follow {@code varve}, such as {@code List.of("build", "-s", "orders+")}
     * @param listener gets each event as it happens: one at a time, on the thread that caused it. If it throws, the
     *     command is stopped as by Ctrl-C, and this method then throws the same exception.
     */
    public Result run(List<String> arguments, Consumer<? super Event> listener) {
        Cancellation cancellation = new Cancellation();
        EventRelay relay = new EventRelay(listener, cancellation);
        return relay.result(new Embedding(directory, environment, cancellation, relay).run(List.copyOf(arguments)));
    }
}
