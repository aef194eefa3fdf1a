package dev.varve.cli;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.engine.event.CommandEvents.CommandCompleted;
import dev.varve.engine.event.CommandEvents.MainEncounteredError;
import dev.varve.engine.event.CommandEvents.MainReportArgs;
import dev.varve.engine.event.CommandEvents.MainReportVersion;
import dev.varve.engine.event.Message;
import dev.varve.engine.event.Observer;
import dev.varve.engine.event.Terminal;
import dev.varve.engine.event.Threads;
import dev.varve.engine.invocation.Cancellation;
import dev.varve.engine.invocation.Events;
import dev.varve.engine.invocation.Failures;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.invocation.Secrets;
import dev.varve.engine.invocation.Version;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs one command line. It touches no process-wide state, so a program may run several at once. */
public final class Cli {
    static final int SUCCEEDED = 0;
    static final int FAILED = 1;
    static final int NOT_COMPLETED = 2;

    private final Path workingDirectory;
    private final Map<String, String> environment;
    private final Console console;
    private final Cancellation cancellation;
    private final @Nullable Observer observer;

    Cli(
            Path workingDirectory,
            Map<String, String> environment,
            Console console,
            Cancellation cancellation,
            @Nullable Observer observer) {
        this.workingDirectory = workingDirectory;
        this.environment = environment;
        this.console = console;
        this.cancellation = cancellation;
        this.observer = observer;
    }

    /**
     * Runs a command to its end. Interrupting the calling thread does what Ctrl-C does.
     *
     * @return 0 if all succeeded, 1 if a node or a check failed, 2 if the command could not start or finish
     */
    public static int run(
            List<String> args,
            Path workingDirectory,
            Map<String, String> environment,
            PrintStream out,
            PrintStream err) {
        Console console = new Console(Console.OWN_NAME, Console.OWN_NAME, out, err, false);
        return new Cli(workingDirectory.toAbsolutePath(), environment, console, new Cancellation(), null).run(args);
    }

    int run(List<String> args) {
        return run(() -> CommandLine.read(args), args);
    }

    int run(Supplier<CommandLine> line, List<String> args) {
        AtomicInteger status = new AtomicInteger(NOT_COMPLETED);
        Thread thread = Threads.start(Threads.MAIN, () -> status.set(dispatch(line, args)));
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
                cancellation.request();
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return status.get();
    }

    private int dispatch(Supplier<CommandLine> reader, List<String> args) {
        try {
            CommandLine line = reader.get();
            Command command = line.command();
            if (line.asksForVersion()) {
                print(console.versions() + "\n");
            } else if (command == null) {
                print(Help.overview(line.group()));
            } else if (line.asksForHelp()) {
                print(Help.of(command));
            } else {
                Flags flags = new FlagResolver(workingDirectory, environment, console).resolve(command, line);
                Terminal terminal = new Terminal(
                        console.out(),
                        command.printsData() ? console.err() : console.out(),
                        console.canRedraw(environment) && command.showsProgress() ? command.name() : null,
                        observer);
                return execute(command, Invocation.start(flags, workingDirectory, environment, terminal, cancellation));
            }
            return SUCCEEDED;
        } catch (RuntimeException e) {
            Secrets secrets = Secrets.of(environment);
            Diagnostic fault = Failures.describe(e);
            console.err().println(secrets.mask("Error: " + fault.render()));
            if (observer != null) {
                observer.see(new MainEncounteredError(fault), secrets);
            }
            if (args.contains("--debug")) {
                console.err().println(secrets.mask(Message.stackTrace(e).text()));
            }
            return NOT_COMPLETED;
        }
    }

    private void print(String text) {
        console.out().print(text);
        if (observer != null) {
            observer.see(new Message(Message.Kind.PRINT, text.stripTrailing()), Secrets.of(environment));
        }
    }

    private int execute(Command command, Invocation invocation) {
        try (Events events = invocation.events()) {
            if (command.reportsVersion()) {
                events.emit(new MainReportVersion(Version.varve(), Version.DBT));
            }
            if (!command.isConfidential()) {
                events.emit(new MainReportArgs(invocation.flags().forTemplates()));
            }
            int status;
            try {
                status = command.task().run(invocation) ? SUCCEEDED : FAILED;
            } catch (RuntimeException | Error e) {
                events.emit(new MainEncounteredError(Failures.describe(e, invocation)));
                status = NOT_COMPLETED;
            }
            events.emit(new CommandCompleted(
                    console.program() + " " + command.name(),
                    status == SUCCEEDED,
                    invocation.startedAt(),
                    Instant.now()));
            return status;
        }
    }
}
