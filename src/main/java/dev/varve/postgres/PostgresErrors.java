package dev.varve.postgres;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.warehouse.WarehouseErrorCode;
import java.io.EOFException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** Turns the driver's exceptions into diagnostics, by their SQLSTATE. */
final class PostgresErrors {
    private static final int EXCERPT_RADIUS = 60;

    private PostgresErrors() {}

    static Diagnostic ofStatement(SQLException failure, String sql) {
        String state = state(failure);
        if (state.startsWith("08") || state.startsWith("57P") || state.equals("25P03")) {
            return Diagnostic.of(
                            WarehouseErrorCode.CONNECTION_LOST,
                            "The connection to PostgreSQL was lost: " + cause(failure))
                    .withHint("Work that was not committed is rolled back. Run again once the server can be reached.");
        }
        WarehouseErrorCode code = WarehouseErrorCode.DATABASE_ERROR;
        if (state.startsWith("23")) {
            code = WarehouseErrorCode.CONSTRAINT_VIOLATED;
        } else if (state.startsWith("40") || state.equals("55P03")) {
            code = WarehouseErrorCode.CONFLICT;
        }
        ServerErrorMessage server = server(failure);
        if (server == null) {
            return Diagnostic.of(code, cause(failure));
        }
        String detail = server.getDetail() == null ? "" : "\n" + server.getDetail();
        return Diagnostic.of(code, server.getMessage() + detail + failingLine(sql, server.getPosition()))
                .withHint(server.getHint());
    }

    /** {@code position} counts characters from 1, and is 0 where the server gave none. */
    private static String failingLine(String sql, int position) {
        if (position < 1) {
            return "";
        }
        int offset = sql.offsetByCodePoints(0, Math.min(position - 1, sql.codePointCount(0, sql.length())));
        int lineStart = sql.lastIndexOf('\n', offset - 1) + 1;
        int lineEnd = sql.indexOf('\n', offset) < 0 ? sql.length() : sql.indexOf('\n', offset);
        int from = Math.max(lineStart, offset - EXCERPT_RADIUS);
        int to = Math.min(lineEnd, offset + EXCERPT_RADIUS);
        long number = sql.substring(0, lineStart)
                        .chars()
                        .filter(character -> character == '\n')
                        .count()
                + 1;
        String label = "LINE " + number + ": " + (from > lineStart ? "..." : "");
        return "\n" + label + sql.substring(from, to).replace('\t', ' ').stripTrailing() + (to < lineEnd ? "..." : "")
                + "\n" + " ".repeat(label.length() + offset - from) + "^";
    }

    static Diagnostic ofConnecting(SQLException failure, PostgresTarget target) {
        String server = "PostgreSQL at " + target.host() + ":" + target.port();
        String state = state(failure);
        boolean noPassword = state.equals("08004") && cause(failure).contains("password");
        if (state.startsWith("28") || noPassword) {
            String reason = noPassword ? "it asks for a password, and the target has none." : cause(failure);
            return Diagnostic.of(
                            WarehouseErrorCode.AUTHENTICATION_FAILED,
                            server + " refused the user '" + target.user() + "': " + reason)
                    .withHint("Check 'user' and 'password' in the target in profiles.yml.");
        }
        String hint = state.equals("3D000")
                ? "Check 'dbname' in the target in profiles.yml, or create the database."
                : "Check that the server is running, and 'host', 'port' and the ssl keys in the target in profiles.yml.";
        if (cause(failure).contains("SSL key file")) {
            hint =
                    "'sslkey' must name a key in PKCS #8 form. To convert one: openssl pkcs8 -topk8 -nocrypt -in OLD -out NEW.key";
        }
        return Diagnostic.of(
                        WarehouseErrorCode.CONNECTION_FAILED, "Cannot connect to " + server + ": " + cause(failure))
                .withHint(hint);
    }

    /** Whether another attempt to connect could succeed: the server is away, starting or full. */
    static boolean isTransient(SQLException failure) {
        return Set.of("08001", "08006", "57P03", "53300").contains(state(failure));
    }

    /** The number of the row that a failed {@code copy} names, or 0. */
    static long rejectedRow(SQLException failure) {
        ServerErrorMessage server = server(failure);
        boolean aboutData = state(failure).startsWith("22") || state(failure).startsWith("23");
        if (server == null || server.getWhere() == null || !aboutData) {
            return 0;
        }
        Matcher line = Pattern.compile("(?m)^COPY .*?, \\S+ (\\d+)").matcher(server.getWhere());
        return line.find() ? Long.parseLong(line.group(1)) : 0;
    }

    static String cause(SQLException failure) {
        ServerErrorMessage server = server(failure);
        if (server != null) {
            return String.valueOf(server.getMessage());
        }
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        if (root instanceof UnknownHostException) {
            return "no host has that name.";
        } else if (root instanceof SocketTimeoutException) {
            return "it did not answer in time.";
        } else if (root instanceof EOFException) {
            return "the server closed the connection.";
        }
        return String.valueOf(root instanceof SocketException ? root.getMessage() : failure.getMessage());
    }

    private static @Nullable ServerErrorMessage server(SQLException failure) {
        return failure instanceof PSQLException known ? known.getServerErrorMessage() : null;
    }

    private static String state(SQLException failure) {
        return Objects.toString(failure.getSQLState(), "");
    }
}
