package dev.varve.engine.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.varve.format.Json;
import dev.varve.format.Plain;
import dev.varve.testing.TestProject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code docs serve} on a free loopback port. */
final class Served implements AutoCloseable {
    private static final Pattern ADDRESS = Pattern.compile("http://127\\.0\\.0\\.1:(\\d+)/");

    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final Thread thread;
    final int port;

    record Reply(int status, String body) {
        Map<String, Object> json() {
            return Plain.map(Json.parse("the reply", body));
        }
    }

    Served(TestProject project, String flags) {
        thread = project.start("docs serve --no-browser --port 0 " + flags, output);
        Matcher address = ADDRESS.matcher(output());
        while (!address.reset(output()).find()) {
            if (!thread.isAlive()) {
                throw new AssertionError(output());
            }
            LockSupport.parkNanos(10_000_000);
        }
        port = Integer.parseInt(address.group(1));
    }

    String address() {
        return "http://127.0.0.1:" + port + "/";
    }

    String output() {
        return output.toString(UTF_8);
    }

    Reply get(String path) {
        return send("GET " + path, "Host: localhost:" + port);
    }

    /** A request as it is written, which no client library would leave alone. */
    Reply send(String methodAndPath, String... headers) {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            String request = methodAndPath + " HTTP/1.0\r\n" + String.join("\r\n", headers) + "\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(UTF_8));
            String reply = new String(socket.getInputStream().readAllBytes(), UTF_8);
            return new Reply(Integer.parseInt(reply.substring(9, 12)), reply.substring(reply.indexOf("\r\n\r\n") + 4));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        thread.interrupt();
        try {
            thread.join();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
