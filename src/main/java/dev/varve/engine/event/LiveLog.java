package dev.varve.engine.event;

import java.io.PrintStream;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A terminal's log with a line of progress under it, which is redrawn in place and leaves no trace. */
public final class LiveLog implements Sink {
    /** A command that ends sooner shows no line. */
    private static final long MILLIS_BEFORE_FIRST = 1000;

    private static final long MILLIS_BETWEEN = 250;
    private static final String ERASE = "\r\033[K";

    /** Java cannot ask a terminal for its width, so the terminal is told to cut the line. */
    private static final String NO_WRAP = "\033[?7l";

    private static final String WRAP = "\033[?7h";

    private final Log log;
    private final PrintStream screen;
    private final Progress progress;
    private final Mask secrets;
    private String drawn = "";
    private boolean closed;

    private LiveLog(Log log, PrintStream screen, String activity, Mask secrets) {
        this.log = log;
        this.screen = screen;
        this.progress = new Progress(activity, Instant.now());
        this.secrets = secrets;
    }

    public static LiveLog start(Log log, PrintStream screen, String activity, Mask secrets) {
        LiveLog live = new LiveLog(log, screen, activity, secrets);
        Threads.start("Progress", live::redrawUntilClosed);
        return live;
    }

    @Override
    public synchronized void write(Event event, @Nullable NodeInfo node) {
        progress.follow(event, node);
        if (log.shows(event)) {
            draw("");
            log.write(event, node);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        draw("");
        notifyAll();
        log.close();
    }

    private synchronized void redrawUntilClosed() {
        try {
            for (long pause = MILLIS_BEFORE_FIRST; !closed; pause = MILLIS_BETWEEN) {
                wait(pause);
                draw(closed ? "" : secrets.mask(progress.line(Instant.now())));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void draw(String line) {
        if (!line.equals(drawn)) {
            screen.print(line.isEmpty() ? ERASE : ERASE + NO_WRAP + line + WRAP);
            screen.flush();
            drawn = line;
        }
    }
}
