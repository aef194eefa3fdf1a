package dev.varve.history.trials;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** Stands between Varve and the test's own PostgreSQL, and cuts a connection part of the way through its writing. */
final class Relay implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final int serverPort;
    private final AtomicInteger messages = new AtomicInteger();
    private volatile int cutAt;
    private volatile boolean deliversLast;

    Relay(int serverPort) throws IOException {
        this.serverPort = serverPort;
        inBackground(() -> {
            while (true) {
                relay(listener.accept());
            }
        });
    }

    long port() {
        return listener.getLocalPort();
    }

    /**
     * @param message counted from 1 at the first that writes, up to the commit, or 0 for no cut
     * @param delivered whether the server still gets that message, so that only its answer is lost
     */
    void cutAt(int message, boolean delivered) {
        messages.set(0);
        cutAt = message;
        deliversLast = delivered;
    }

    /** How many messages have been counted since {@link #cutAt}. */
    int messages() {
        return messages.get();
    }

    private void relay(Socket client) throws IOException {
        Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
        client.setTcpNoDelay(true);
        server.setTcpNoDelay(true);
        inBackground(() -> {
            try (client;
                    server) {
                server.getInputStream().transferTo(client.getOutputStream());
            }
        });
        inBackground(() -> {
            try (client) {
                forward(client, server, InterruptionTest.WRITES.asPredicate());
            } finally {
                server.shutdownOutput();
            }
        });
    }

    private void forward(Socket client, Socket server, Predicate<String> writes) throws IOException {
        byte[] buffer = new byte[1 << 16];
        boolean writing = false;
        for (int length; (length = client.getInputStream().read(buffer)) > 0; ) {
            String text = new String(buffer, 0, length, ISO_8859_1);
            writing |= writes.test(text);
            boolean cut = writing && messages.incrementAndGet() == cutAt;
            if (cut) {
                client.close();
            }
            if (!cut || deliversLast) {
                server.getOutputStream().write(buffer, 0, length);
            }
            writing &= !text.toLowerCase(Locale.ROOT).contains("commit\0");
        }
    }

    private interface Pump {
        void run() throws IOException;
    }

    private static void inBackground(Pump pump) {
        Thread thread = new Thread(() -> {
            try {
                pump.run();
            } catch (IOException closed) {
                // Every pump ends this way, when one of its sockets is closed.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
