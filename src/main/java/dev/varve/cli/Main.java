package dev.varve.cli;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.engine.event.Threads;
import dev.varve.engine.invocation.Cancellation;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** The process around {@link Cli}: its streams, its signals and its exit status. */
public final class Main {
    /** How long an interrupted run has to cancel its queries and write its results. */
    private static final long SECONDS_TO_WIND_UP = 30;

    private final Cancellation cancellation = new Cancellation();
    private final CountDownLatch finished = new CountDownLatch(1);
    private volatile int status = Cli.NOT_COMPLETED;

    private Main() {}

    public static void main(String[] args) {
        System.exit(new Main().run(List.of(args)));
    }

    @SuppressWarnings("SystemConsoleNull") // The launcher chooses the console that is null without a terminal.
    private int run(List<String> args) {
        Runtime.getRuntime().addShutdownHook(new Thread(this::onSignal, "Interrupt"));
        String program = System.getProperty("varve.name", Console.OWN_NAME);
        StandardOutput out = new StandardOutput(new FileOutputStream(FileDescriptor.out));
        Console console = new Console(
                program,
                System.getProperty("varve.command", program),
                utf8(out),
                utf8(new FileOutputStream(FileDescriptor.err)),
                System.console() != null);
        try {
            status = new Cli(Path.of("").toAbsolutePath(), System.getenv(), console, cancellation, null).run(args);
            String loss = out.loss();
            if (loss != null) {
                Diagnostic fault = Diagnostic.of(StandardErrorCode.FILE_ACCESS, "The output is incomplete: " + loss);
                console.err().println("Error: " + fault.render());
                status = Cli.NOT_COMPLETED;
            }
        } finally {
            finished.countDown();
        }
        return status;
    }

    /** Ctrl-C and SIGTERM start the JVM's shutdown, which waits for this. So does an ordinary exit. */
    private void onSignal() {
        if (finished.getCount() == 0) {
            return;
        }
        long seconds = cancellation.isAwaited() ? SECONDS_TO_WIND_UP : 1;
        Threads.start("Cancel", cancellation::request);
        try {
            finished.await(seconds, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Runtime.getRuntime().halt(status);
    }

    private static PrintStream utf8(OutputStream stream) {
        return new PrintStream(stream, true, StandardCharsets.UTF_8);
    }
}
