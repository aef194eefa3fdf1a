package dev.varve.engine.event;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One place that events are written to, in UTF-8, a whole line at a time. */
public final class Log {
    private final PrintStream stream;
    private final Level threshold;
    private final LineFormat format;
    private final boolean terminal;

    private Log(PrintStream stream, Level threshold, LineFormat format, boolean terminal) {
        this.stream = stream;
        this.threshold = threshold;
        this.format = format;
        this.terminal = terminal;
    }

    /** Shows a command's output at any threshold, and leaves the stream open for its owner. */
    public static Log toTerminal(PrintStream stream, Level threshold, LineFormat format) {
        return new Log(stream, threshold, format, true);
    }

    public static Log toFile(OutputStream stream, Level threshold, LineFormat format) {
        return new Log(new PrintStream(stream, false, StandardCharsets.UTF_8), threshold, format, false);
    }

    /** A full disk or a closed pipe loses the line and nothing else: the work that it tells of goes on. */
    public void write(Event event, @Nullable NodeInfo node) {
        if (event.level().compareTo(threshold) >= 0 || (terminal && event.isOutput())) {
            byte[] line = (format.line(event, node, Instant.now()) + "\n").getBytes(StandardCharsets.UTF_8);
            stream.write(line, 0, line.length);
            stream.flush();
        }
    }

    public void close() {
        if (!terminal) {
            stream.close();
        }
    }
}
