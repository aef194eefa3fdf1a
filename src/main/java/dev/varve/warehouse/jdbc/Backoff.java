package dev.varve.warehouse.jdbc;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import java.util.concurrent.TimeUnit;

/** The wait between two attempts. */
public final class Backoff {
    private Backoff() {}

    public static void pause(long seconds) {
        try {
            TimeUnit.SECONDS.sleep(seconds);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw Diagnostic.of(StandardErrorCode.CANCELLED, "Cancelled while waiting to try again.")
                    .toException(interrupted);
        }
    }
}
