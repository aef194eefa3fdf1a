package dev.varve.engine.explorer;

import com.sun.net.httpserver.HttpServer;
import dev.varve.diagnostic.Diagnostic;
import dev.varve.engine.event.Threads;
import dev.varve.engine.invocation.Flag;
import dev.varve.engine.invocation.Flags;
import dev.varve.engine.invocation.Invocation;
import dev.varve.engine.invocation.InvocationErrorCode;
import dev.varve.engine.task.Task;
import java.awt.AWTError;
import java.awt.Desktop;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Semaphore;

/** Serves the explorer until the command is interrupted. */
public final class ServeTask implements Task {
    private static final Flag HOST = Flag.of(Flag.Kind.TEXT, "host", "The address to listen on.")
            .orElse("127.0.0.1")
            .withVariable();
    private static final Flag PORT = Flag.of(Flag.Kind.NUMBER, "port", "The port to listen on. 0 takes a free one.")
            .orElse(8080L);
    private static final Flag BROWSER =
            Flag.of(Flag.Kind.SWITCH, "browser", "Open the page in a browser.").orElse(true);
    private static final Flag ALLOWED_HOST =
            Flag.of(Flag.Kind.REPEATED, "allowed-host", "A further name by which browsers may call the server.");
    private static final Flag MAX_ROWS = Flag.of(
                    Flag.Kind.NUMBER, "max-rows", "The most rows in a list on a live page.")
            .orElse(200L);
    private static final Flag QUERY_TIMEOUT = Flag.of(
                    Flag.Kind.NUMBER, "query-timeout", "The seconds that a live page may keep the warehouse busy.")
            .orElse(30L);

    public static final List<Flag> FLAGS = List.of(HOST, PORT, BROWSER, ALLOWED_HOST, MAX_ROWS, QUERY_TIMEOUT);

    @Override
    public boolean run(Invocation invocation) {
        Flags flags = invocation.flags();
        String host = flags.requiredText(HOST);
        int port = within(flags, PORT, 0, 65_535);
        try (Questions questions =
                new Questions(within(flags, MAX_ROWS, 1, 100_000), within(flags, QUERY_TIMEOUT, 1, 86_400))) {
            LiveProject project = new LiveProject(invocation);
            HttpServer server = listen(host, port);
            try {
                server.createContext("/", new Requests(invocation, project, questions, names(flags)));
                server.setExecutor(request -> Threads.start("Request", request));
                server.start();
                announce(invocation, host, server.getAddress());
                Semaphore stop = new Semaphore(0);
                invocation.cancellation().onRequest(stop::release);
                stop.acquireUninterruptibly();
            } finally {
                server.stop(0);
            }
        }
        return true;
    }

    private static int within(Flags flags, Flag flag, int least, int most) {
        long value = flags.number(flag).orElseThrow();
        if (value < least || value > most) {
            throw Diagnostic.of(
                            InvocationErrorCode.INVALID_FLAG_VALUE,
                            "--" + flag.name() + " must be from " + least + " to " + most + ", and is " + value + ".")
                    .toException();
        }
        return (int) value;
    }

    private static HttpServer listen(String host, int port) {
        try {
            return HttpServer.create(new InetSocketAddress(InetAddress.getByName(host), port), 0);
        } catch (IOException e) {
            throw Diagnostic.of(
                            ExplorerErrorCode.ADDRESS_UNAVAILABLE,
                            "Cannot listen on port " + port + " of " + host + ": " + e.getMessage())
                    .withHint("If another program has the port, choose one with --port. --port 0 takes a free one.")
                    .toException(e);
        }
    }

    private static Set<String> names(Flags flags) {
        Set<String> names = new HashSet<>(List.of("localhost", "127.0.0.1", "[::1]"));
        names.add(inAddress(flags.requiredText(HOST)).toLowerCase(Locale.ROOT));
        flags.list(ALLOWED_HOST).forEach(name -> names.add(name.toLowerCase(Locale.ROOT)));
        return names;
    }

    private static void announce(Invocation invocation, String host, InetSocketAddress bound) {
        String name = bound.getAddress().isAnyLocalAddress() || host.isEmpty() ? "localhost" : inAddress(host);
        URI page = URI.create("http://" + name + ":" + bound.getPort() + "/");
        if (!bound.getAddress().isLoopbackAddress()) {
            invocation.events().info("Anyone who can reach this port can read the history and the identities.");
        }
        invocation.events().print("The explorer is at " + page + "  Press Ctrl-C to stop.");
        if (invocation.flags().isOn(BROWSER)) {
            Threads.start("Browser", () -> {
                try {
                    Desktop.getDesktop().browse(page);
                } catch (IOException | UnsupportedOperationException | LinkageError | AWTError noDesktop) {
                    invocation.events().debug("No browser was opened: " + noDesktop);
                }
            });
        }
    }

    private static String inAddress(String host) {
        return host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
    }
}
