package dev.varve.duckdb;

import dev.varve.warehouse.ProfileSettings;
import dev.varve.warehouse.jdbc.Backoff;
import java.sql.SQLException;
import java.util.List;

/**
 * A target's {@code retries}.
 *
 * @param exceptions the kinds of error worth another attempt, by their names in DuckDB's Python client
 */
record Retries(int connectAttempts, int queryAttempts, List<?> exceptions) {
    @FunctionalInterface
    interface Attempt<T> {
        T run() throws SQLException;
    }

    static Retries of(ProfileSettings settings) {
        List<?> exceptions = settings.value("retryable_exceptions") == null
                ? List.of("IOException")
                : settings.list("retryable_exceptions");
        return new Retries(settings.count("connect_attempts", 1), settings.count("query_attempts", 1), exceptions);
    }

    <T> T run(int attempts, Attempt<T> attempt) throws SQLException {
        for (int made = 1; ; made++) {
            try {
                return attempt.run();
            } catch (SQLException failure) {
                String kind = DuckDbErrors.kind(failure)
                        .replace("TransactionContext", "Transaction")
                        .replace(" ", "");
                if (made >= attempts || !exceptions.contains(kind + "Exception")) {
                    throw failure;
                }
                Backoff.pause(1L << Math.min(made - 1, 10));
            }
        }
    }
}
