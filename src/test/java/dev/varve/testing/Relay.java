package dev.varve.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.net.ServerSocketFactory;

/** Stands between Varve and the test's own server, and cuts a connection part of the way through its writing. */
public final class Relay implements AutoCloseable {
    private final ServerSocket listener;
    private final int serverPort;
    private final Supplier<Predicate<String>> counted;
    private final AtomicInteger messages = new AtomicInteger();
    private final List<Socket> stranded = new CopyOnWriteArrayList<>();
    private volatile int cutAt;
    private volatile boolean deliversLast;
    private volatile boolean keepsServerSide;
    private volatile boolean staysDown;

    /** @param counted gives, for each connection, what tells the messages that count from the rest */
    public Relay(int serverPort, Supplier<Predicate<String>> counted) throws IOException {
        this(ServerSocketFactory.getDefault(), serverPort, counted);
    }

    public Relay(ServerSocketFactory sockets, int serverPort, Supplier<Predicate<String>> counted) throws IOException {
        this.listener = sockets.createServerSocket(0, 0, InetAddress.getLoopbackAddress());
        this.serverPort = serverPort;
        this.counted = counted;
        inBackground(() -> {
            while (true) {
                relay(listener.accept());
            }
        });
    }

    public long port() {
        return listener.getLocalPort();
    }

    /**
     * @param message counted from 1, or 0 for no cut
     * @param delivered whether the server still gets that message, so that only its answer is lost
     */
    public void cutAt(int message, boolean delivered) {
        staysDown = false;
        messages.set(0);
        cutAt = message;
        deliversLast = delivered;
    }

    /** Takes no new connection after the cut, until the next {@link #cutAt}. */
    public void stayDown() {
        staysDown = true;
    }

    /** Leaves the server unaware of each cut, so that it goes on with what it was sent. */
    public void keepServerSide() {
        keepsServerSide = true;
    }

    /** How many messages have been counted since {@link #cutAt}. */
    public int messages() {
        return messages.get();
    }

    private void relay(Socket client) throws IOException {
        if (staysDown && messages.get() >= cutAt) {
            client.close();
            return;
        }
        Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
        client.setTcpNoDelay(true);
        server.setTcpNoDelay(true);
        inBackground(() -> {
            try (client) {
                server.getInputStream().transferTo(client.getOutputStream());
            } finally {
                if (!stranded.contains(server)) {
                    server.close();
                }
            }
        });
        inBackground(() -> {
            try (client) {
                forward(client, server, counted.get());
            } finally {
                if (!stranded.contains(server)) {
                    server.shutdownOutput();
                }
            }
        });
    }

    private void forward(Socket client, Socket server, Predicate<String> counts) throws IOException {
        byte[] buffer = new byte[1 << 16];
        for (int length; (length = client.getInputStream().read(buffer)) > 0; ) {
            boolean cut = counts.test(new String(buffer, 0, length, ISO_8859_1)) && messages.incrementAndGet() == cutAt;
            if (cut && keepsServerSide) {
                stranded.add(server);
            }
            if (cut) {
                client.close();
            }
            if (!cut || deliversLast) {
                server.getOutputStream().write(buffer, 0, length);
            }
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
        for (Socket server : stranded) {
            server.close();
        }
    }
}
