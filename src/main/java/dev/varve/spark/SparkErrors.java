package dev.varve.spark;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.warehouse.WarehouseErrorCode;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;
import org.apache.thrift.transport.TTransportException;
import org.jspecify.annotations.Nullable;

/** Cuts Spark's reports, which hold plans and stack traces, down to the cause and the failing line. */
final class SparkErrors {
    private static final int EXCERPT_RADIUS = 60;
    private static final int MAX_CAUSE_LENGTH = 1500;

    private static final Pattern WRAPPING =
            Pattern.compile("^(?:\\s*(?:Error running query: (?:\\[[\\w.]+] )?|(?:\\w+\\.)+[\\w$]+: ))+\\s*");

    /** Where the words for people end: at the state's code, the position, an excerpt, a plan or a stack frame. */
    private static final Pattern CAUSE_END = Pattern.compile(
            "\\s*SQLSTATE: |; line \\d+ pos \\d+|\\(line \\d+, pos \\d+\\)|\\n== |;\\n|\\n\\s+at |\\n(?:If you did not qualify|To tolerate the error)");

    /** An excerpt counts characters from 1, and the two other forms count from 0. */
    private static final Pattern POSITION = Pattern.compile("line (\\d+),? pos(ition)? (\\d+)");

    private static final Pattern CONFLICT = Pattern.compile(
            "iceberg\\.exceptions\\.(?:CommitFailedException|ValidationException: (?:Found|Missing required files|Cannot commit))"
                    + "|delta\\.exceptions\\.(?:Concurrent\\w+|MetadataChanged|ProtocolChanged)Exception|\\[DELTA_CONCURRENT_");

    private static final Pattern VIOLATION = Pattern.compile(
            "NOT_NULL_ASSERT_VIOLATION|NOT_NULL_CONSTRAINT_VIOLAT|DELTA_VIOLATE_CONSTRAINT|CHECK_CONSTRAINT_VIOLATION");

    private SparkErrors() {}

    static Diagnostic ofStatement(String report, Script.Statement statement) {
        String cause = cause(report);
        if (report.contains("iceberg.exceptions.CommitStateUnknownException")) {
            return Diagnostic.of(WarehouseErrorCode.CONNECTION_LOST, "Spark lost its catalog during a commit: " + cause)
                    .withHint("The commit may have happened. Run again once the catalog can be reached.");
        }
        if (CONFLICT.matcher(report).find()) {
            return Diagnostic.of(WarehouseErrorCode.CONFLICT, "Another writer changed the table first: " + cause)
                    .withHint("This statement wrote nothing. Run again when the other has finished.");
        }
        WarehouseErrorCode code = VIOLATION.matcher(report).find()
                ? WarehouseErrorCode.CONSTRAINT_VIOLATED
                : WarehouseErrorCode.DATABASE_ERROR;
        return Diagnostic.of(code, cause + failingLine(report, statement)).withHint(hint(cause));
    }

    private static @Nullable String hint(String cause) {
        if (cause.contains("DATA_SOURCE_NOT_FOUND")) {
            return "Check 'file_format', and that the server has the jars of that format.";
        }
        return cause.contains("REQUIRES_SINGLE_PART_NAMESPACE") || cause.startsWith("Nested databases")
                ? "The first part of the name is no catalog that the server knows."
                : null;
    }

    /** The deepest exception that Spark has classified, else the outermost that is more than a wrapper. */
    private static String cause(String report) {
        List<String> causes = new ArrayList<>();
        for (String exception : report.split("\nCaused by: ")) {
            Matcher end = CAUSE_END.matcher(exception);
            String words = end.find() ? exception.substring(0, end.start()) : exception;
            causes.add(WRAPPING.matcher(words).replaceFirst("").strip());
        }
        String cause = causes.stream()
                .filter(words -> words.matches("(?s)\\[[A-Z][A-Z_.]+] .*"))
                .reduce((outer, inner) -> inner)
                .or(() -> causes.stream()
                        .filter(words -> !words.matches("(?s)(Job aborted|Writing job|Exception thrown in await).*"))
                        .findFirst())
                .orElse(causes.get(causes.size() - 1));
        return cause.length() > MAX_CAUSE_LENGTH ? cause.substring(0, MAX_CAUSE_LENGTH) + "..." : cause;
    }

    private static String failingLine(String report, Script.Statement statement) {
        Matcher position = POSITION.matcher(report);
        List<String> lines = statement.text().lines().toList();
        // A position may also lie in the text of a view that the statement reads.
        if (!position.find() || report.contains("== SQL of ") || Long.parseLong(position.group(1)) > lines.size()) {
            return "";
        }
        int index = Math.max(0, Integer.parseInt(position.group(1)) - 1);
        String line = lines.get(index);
        int offset = Math.min(
                line.length(), Math.max(0, Integer.parseInt(position.group(3)) - (position.group(2) == null ? 0 : 1)));
        int from = Math.max(0, offset - EXCERPT_RADIUS);
        int to = Math.min(line.length(), offset + EXCERPT_RADIUS);
        String label = "LINE " + (statement.line() + index) + ": " + (from > 0 ? "..." : "");
        return "\n" + label + line.substring(from, to).replace('\t', ' ').stripTrailing()
                + (to < line.length() ? "..." : "") + "\n" + " ".repeat(label.length() + offset - from) + "^";
    }

    static Diagnostic ofOpening(String report) {
        return Diagnostic.of(WarehouseErrorCode.CONNECTION_FAILED, "Spark did not open a session: " + cause(report))
                .withHint("Check 'server_side_parameters' in the target in profiles.yml.");
    }

    static Diagnostic ofConnecting(Exception failure, SparkTarget target) {
        String server = "Spark at " + target.host() + ":" + target.port();
        if (String.valueOf(failure.getMessage()).startsWith("Peer indicated failure")) {
            return Diagnostic.of(
                            WarehouseErrorCode.AUTHENTICATION_FAILED,
                            server + " refused the user '" + target.user() + "': "
                                    + String.valueOf(failure.getMessage()).replaceFirst(".*?: ", ""))
                    .withHint("Check 'user', 'password' and 'auth' in the target in profiles.yml.");
        }
        if (failure instanceof SSLException && failure.getCause() instanceof CertificateException) {
            return Diagnostic.of(
                            WarehouseErrorCode.CONNECTION_FAILED,
                            "The certificate of " + server + " is not trusted: " + reason(failure))
                    .withHint(
                            "'host' must be a name in the certificate. If no public authority signed it, give the signer's PEM file as 'sslrootcert'.");
        }
        return Diagnostic.of(
                        WarehouseErrorCode.CONNECTION_FAILED, "Cannot connect to " + server + ": " + reason(failure))
                .withHint(
                        "Check that a Thrift server listens there in binary mode, and 'host', 'port', 'use_ssl' and 'auth' in the target in profiles.yml.");
    }

    static Diagnostic ofLostConnection(Exception failure) {
        return Diagnostic.of(WarehouseErrorCode.CONNECTION_LOST, "The connection to Spark was lost: " + reason(failure))
                .withHint(
                        "The statement that was running may have taken effect. Run again once the server can be reached.");
    }

    private static String reason(Exception failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        if (root instanceof UnknownHostException) {
            return "no host has that name.";
        } else if (root instanceof SocketTimeoutException) {
            return "it did not answer in time.";
        } else if (root instanceof TTransportException ended && ended.getType() == TTransportException.END_OF_FILE) {
            return "the server closed the connection.";
        }
        return Objects.toString(root.getMessage(), root.getClass().getSimpleName());
    }
}
