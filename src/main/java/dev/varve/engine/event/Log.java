package dev.varve.engine.event;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One place that events are written to, in UTF-8, a whole line at a time. */
public final class Log implements Sink {
    private final PrintStream stream;
    private final Level threshold;
    private final LineFormat format;

    /** Where a terminal shows a command's own output. A file has none. */
    private final @Nullable PrintStream output;

    private Log(PrintStream stream, Level threshold, LineFormat format, @Nullable PrintStream output) {
        this.stream = stream;
        this.threshold = threshold;
        this.format = format;
        this.output = output;
    }

    /** Shows a command's output at any threshold, and leaves the streams open for their owner. */
    public static Log toTerminal(Terminal terminal, Level threshold, LineFormat format) {
        return new Log(terminal.log(), threshold, format, terminal.output());
    }

    public static Log toFile(OutputStream stream, Level threshold, LineFormat format) {
        return new Log(new PrintStream(stream, false, StandardCharsets.UTF_8), threshold, format, null);
    }

    /** A full disk or a closed pipe loses the line and nothing else: the work that it tells of goes on. */
    @Override
    public void write(Event event, @Nullable NodeInfo node) {
        if (shows(event)) {
            write(output != null && event.isOutput() ? output : stream, event, node);
        }
    }

    boolean shows(Event event) {
        return (output != null && event.isOutput()) || event.level().compareTo(threshold) >= 0;
    }

    @Override
    public void close() {
        if (output == null) {
            stream.close();
        }
    }

    private void write(PrintStream destination, Event event, @Nullable NodeInfo node) {
        byte[] line = (format.line(event, node, Instant.now()) + "\n").getBytes(StandardCharsets.UTF_8);
        destination.write(line, 0, line.length);
        destination.flush();
    }
}
