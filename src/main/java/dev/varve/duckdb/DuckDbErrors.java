package dev.varve.duckdb;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.VarveException;
import dev.varve.warehouse.RowRejectedException;
import dev.varve.warehouse.WarehouseErrorCode;
import java.sql.SQLException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads DuckDB's errors, which come as text alone: {@code Binder Error: the cause}, then often the failing line. */
final class DuckDbErrors {
    private static final String DRIVER_PREFACE = "unsuccessful or closed pending query result\nError: ";

    private DuckDbErrors() {}

    static String message(SQLException failure) {
        String message = String.valueOf(failure.getMessage());
        int preface = message.indexOf(DRIVER_PREFACE);
        return (preface < 0 ? message : message.substring(preface + DRIVER_PREFACE.length())).strip();
    }

    /** Such as {@code Binder} or {@code IO}. */
    static String kind(SQLException failure) {
        String message = message(failure);
        return message.substring(0, Math.max(0, message.indexOf(" Error: ")));
    }

    static Diagnostic ofStatement(SQLException failure) {
        String message = message(failure).replace("\n\n", "\n");
        String kind = kind(failure);
        if (kind.equals("Constraint")
                || (kind.equals("TransactionContext") && message.contains("constraint violation"))) {
            return Diagnostic.of(WarehouseErrorCode.CONSTRAINT_VIOLATED, message);
        } else if (kind.equals("TransactionContext")
                && message.toLowerCase(Locale.ROOT).contains("conflict")) {
            return Diagnostic.of(WarehouseErrorCode.CONFLICT, message);
        } else if (message.contains("another transaction has altered this table")) {
            return Diagnostic.of(WarehouseErrorCode.DATABASE_ERROR, message)
                    .withHint("DuckDB also says so when one transaction changes a table's rows and then its columns."
                            + " If a pre-hook writes to this table, give it transaction: false.");
        }
        return locked(message).orElse(Diagnostic.of(WarehouseErrorCode.DATABASE_ERROR, message));
    }

    static Diagnostic ofOpening(SQLException failure, String path) {
        return locked(message(failure))
                .orElse(
                        Diagnostic.of(
                                        WarehouseErrorCode.CONNECTION_FAILED,
                                        "Cannot open the DuckDB database " + path + ": " + message(failure))
                                .withHint(
                                        "Check the target in profiles.yml. A relative 'path' starts at the folder where you run the command."));
    }

    /** The statement stays out of the message, since it may hold a secret. */
    static Diagnostic ofSetup(SQLException failure, String key) {
        String cause = message(failure).split("\n+LINE ", 2)[0];
        return locked(cause)
                .orElse(Diagnostic.of(
                                WarehouseErrorCode.CONNECTION_FAILED,
                                "DuckDB refused the target's '" + key + "': " + cause)
                        .withHint("Correct it in profiles.yml."));
    }

    /** Cuts away the reader's page of options and advice, none of which a caller of the bulk load can follow. */
    static RuntimeException ofCsvFile(VarveException failure) {
        String message = failure.diagnostic().message();
        Matcher row = Pattern.compile(
                        "(?s)CSV Error on Line: (\\d+)\n.*?\n((?:Error when|Expected Number|Value with)[^\n]*)")
                .matcher(message);
        if (row.find()) {
            return new RowRejectedException(Long.parseLong(row.group(1)) - 1, row.group(2), failure);
        }
        if (message.contains("Error when sniffing file")) {
            return failure.diagnostic()
                    .withMessage("DuckDB cannot read the file as CSV with the table's columns.")
                    .withHint(
                            "Check its quotes and line endings, or set the seed's config fast: false to have Varve read it.")
                    .toException(failure);
        }
        return failure;
    }

    private static Optional<Diagnostic> locked(String message) {
        Matcher file = Pattern.compile(
                        "(?s)(?:Could not set lock on file|Cannot open file) \"(.*?)\".*(?:Conflicting lock|temporarily unavailable|another process)")
                .matcher(message);
        if (!file.find()) {
            return Optional.empty();
        }
        Matcher holder =
                Pattern.compile("(?:held|open) in\\s+(.*? \\(PID \\d+\\))").matcher(message);
        return Optional.of(
                Diagnostic.of(
                                WarehouseErrorCode.DATABASE_LOCKED,
                                "The database file " + file.group(1) + " is in use by another process"
                                        + (holder.find() ? ": " + holder.group(1) : "") + ".")
                        .withHint(
                                "DuckDB lets one process use a file at a time. Close the other program, or set 'retries: {connect_attempts: 5}' in the target to wait for it."));
    }
}
