package dev.varve.engine.event;

import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/**
 * The streams for a command's own output and for its log lines. As in dbt, they are usually one.
 *
 * @param activity what to call the work in a line of live progress, or null where {@code output} is not to have one
 */
public record Terminal(
        PrintStream output,
        PrintStream log,
        @Nullable String activity,
        @Nullable Observer observer) {
    public Terminal(PrintStream output, PrintStream log) {
        this(output, log, null, null);
    }
}
