package dev.varve.api;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Something that a running command reports, with secrets masked. Later releases may add kinds. */
public interface Event {
    /** A node has been taken up. One that is skipped for a failure upstream starts and finishes too. */
    record NodeStarted(String uniqueId) implements Event {}

    /**
     * A node has ended.
     *
     * @param message the database's answer, or the error
     * @param failures how many rows a test found, else 0
     */
    record NodeFinished(String uniqueId, Status status, String message, Duration elapsed, long failures)
            implements Event {}

    /** What the command was asked for, such as a row of {@code ls}, or what a template prints. */
    record Output(String text) implements Event {}

    /**
     * Any other line of the log, whatever {@code --log-level} says.
     *
     * @param name the event's name in the JSON log, such as {@code SQLQuery}
     */
    record Log(Level level, String name, String message) implements Event {}

    /**
     * The command could not start or finish.
     *
     * @param code one of the error codes, such as {@code REFERENCE_NOT_FOUND}
     * @param message the whole text that the terminal would show, with the place and the hint
     * @param file null where no file is at fault
     * @param line counted from 1, or 0 where it is not known
     */
    record Failure(String code, String message, @Nullable String file, int line) implements Event {}

    /** How a node ended: the statuses of {@code run_results.json}. */
    enum Status {
        SUCCESS,
        ERROR,
        PARTIAL_SUCCESS,
        PASS,
        WARN,
        FAIL,
        SKIPPED,
        NO_OP,
        RUNTIME_ERROR
    }

    /** How much a line of the log matters, least first. */
    enum Level {
        DEBUG,
        INFO,
        WARN,
        ERROR
    }
}
