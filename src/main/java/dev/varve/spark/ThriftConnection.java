package dev.varve.spark;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import dev.varve.warehouse.WarehouseErrorCode;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.hive.service.rpc.thrift.TCLIService;
import org.apache.hive.service.rpc.thrift.TCancelOperationReq;
import org.apache.hive.service.rpc.thrift.TCloseOperationReq;
import org.apache.hive.service.rpc.thrift.TCloseSessionReq;
import org.apache.hive.service.rpc.thrift.TExecuteStatementReq;
import org.apache.hive.service.rpc.thrift.TExecuteStatementResp;
import org.apache.hive.service.rpc.thrift.TFetchOrientation;
import org.apache.hive.service.rpc.thrift.TFetchResultsReq;
import org.apache.hive.service.rpc.thrift.TFetchResultsResp;
import org.apache.hive.service.rpc.thrift.TGetOperationStatusReq;
import org.apache.hive.service.rpc.thrift.TGetOperationStatusResp;
import org.apache.hive.service.rpc.thrift.TGetResultSetMetadataReq;
import org.apache.hive.service.rpc.thrift.TGetResultSetMetadataResp;
import org.apache.hive.service.rpc.thrift.TOpenSessionReq;
import org.apache.hive.service.rpc.thrift.TOpenSessionResp;
import org.apache.hive.service.rpc.thrift.TOperationHandle;
import org.apache.hive.service.rpc.thrift.TProtocolVersion;
import org.apache.hive.service.rpc.thrift.TSessionHandle;
import org.apache.hive.service.rpc.thrift.TStatus;
import org.apache.hive.service.rpc.thrift.TStatusCode;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.transport.TTransport;
import org.jspecify.annotations.Nullable;

/**
 * One session on a Thrift server, through Hive's generated client. Hive's JDBC driver would bring 48 MB and a logger
 * of its own for the same calls.
 */
final class ThriftConnection {
    private static final int FETCH_ROWS = 10_000;

    private final Endpoint endpoint;
    private final TTransport transport;
    private final TCLIService.Client client;
    private final TSessionHandle session;
    private final int querySeconds;
    private volatile @Nullable TOperationHandle running;
    private volatile boolean cancelRequested;
    private volatile boolean open = true;

    private ThriftConnection(Endpoint endpoint, TTransport transport, SparkTarget target) throws TException {
        this.endpoint = endpoint;
        this.transport = transport;
        this.client = clientOn(transport);
        this.querySeconds = target.querySeconds();
        TOpenSessionReq request = new TOpenSessionReq();
        request.setClient_protocol(TProtocolVersion.HIVE_CLI_SERVICE_PROTOCOL_V10);
        request.setUsername(target.user());
        target.sessionSettings().forEach((key, value) -> request.putToConfiguration("set:hiveconf:" + key, value));
        TOpenSessionResp response = client.OpenSession(request);
        if (isError(response.getStatus())) {
            throw SparkErrors.ofOpening(String.valueOf(response.getStatus().getErrorMessage()))
                    .toException();
        }
        this.session = response.getSessionHandle();
    }

    static ThriftConnection open(Endpoint endpoint, SparkTarget target) {
        try {
            TTransport transport = endpoint.connect();
            try {
                return new ThriftConnection(endpoint, transport, target);
            } catch (TException | RuntimeException failure) {
                transport.close();
                throw failure;
            }
        } catch (IOException | TException failure) {
            throw SparkErrors.ofConnecting(failure, target).toException(failure);
        }
    }

    private static TCLIService.Client clientOn(TTransport transport) {
        return new TCLIService.Client(new TBinaryProtocol(transport));
    }

    /** Runs one statement, hands up to {@code maxRows} of its rows to a reader, and gives the names of its columns. */
    List<String> run(Script.Statement statement, long maxRows, Consumer<List<@Nullable Object>> reader) {
        checkNotCancelled();
        try {
            TOperationHandle operation = start(statement);
            running = operation;
            try {
                await(operation, statement);
                return maxRows == 0 ? List.of() : fetch(operation, statement, maxRows, reader);
            } finally {
                running = null;
                release(operation);
            }
        } catch (TException failure) {
            abandon();
            throw SparkErrors.ofLostConnection(failure).toException(failure);
        }
    }

    private TOperationHandle start(Script.Statement statement) throws TException {
        if (!open) {
            throw new TException("it is closed.");
        }
        TExecuteStatementReq request = new TExecuteStatementReq(session, statement.text());
        request.setRunAsync(true);
        request.setQueryTimeout(querySeconds);
        TExecuteStatementResp response = client.ExecuteStatement(request);
        check(response.getStatus(), statement);
        return response.getOperationHandle();
    }

    /** The server holds each question back until the statement ends or some seconds have passed. */
    private void await(TOperationHandle operation, Script.Statement statement) throws TException {
        while (true) {
            if (cancelRequested) {
                client.CancelOperation(new TCancelOperationReq(operation));
            }
            TGetOperationStatusResp response = client.GetOperationStatus(new TGetOperationStatusReq(operation));
            check(response.getStatus(), statement);
            switch (response.getOperationState()) {
                case FINISHED_STATE -> {
                    return;
                }
                case INITIALIZED_STATE, PENDING_STATE, RUNNING_STATE -> {}
                case TIMEDOUT_STATE ->
                    throw Diagnostic.of(
                                    WarehouseErrorCode.DATABASE_ERROR,
                                    "Spark stopped the statement, because it ran for too long.")
                            .withHint("Raise 'query_timeout' in the target in profiles.yml, or the server's own limit.")
                            .toException();
                default -> {
                    checkNotCancelled();
                    throw SparkErrors.ofStatement(
                                    Objects.toString(
                                            response.getErrorMessage(), "The statement was stopped on the server."),
                                    statement)
                            .toException();
                }
            }
        }
    }

    private List<String> fetch(
            TOperationHandle operation,
            Script.Statement statement,
            long maxRows,
            Consumer<List<@Nullable Object>> reader)
            throws TException {
        TGetResultSetMetadataResp metadata = client.GetResultSetMetadata(new TGetResultSetMetadataReq(operation));
        check(metadata.getStatus(), statement);
        ThriftRows shape = new ThriftRows(metadata.getSchema());
        for (long left = maxRows; left > 0; ) {
            checkNotCancelled();
            TFetchResultsResp response = client.FetchResults(
                    new TFetchResultsReq(operation, TFetchOrientation.FETCH_NEXT, Math.min(left, FETCH_ROWS)));
            check(response.getStatus(), statement);
            List<List<@Nullable Object>> rows = shape.read(response.getResults());
            rows.forEach(reader);
            left = rows.isEmpty() ? 0 : left - rows.size();
        }
        return shape.columnNames();
    }

    /** The statement's outcome is known by now, and a connection that breaks here must not hide it. */
    private void release(TOperationHandle operation) {
        try {
            client.CloseOperation(new TCloseOperationReq(operation));
        } catch (TException lost) {
            abandon();
        }
    }

    private void check(TStatus status, Script.Statement statement) throws TException {
        if (isError(status)) {
            checkNotCancelled();
            String message = String.valueOf(status.getErrorMessage());
            if (message.startsWith("Invalid SessionHandle") || message.startsWith("Invalid OperationHandle")) {
                throw new TException("the server has ended the session.");
            }
            throw SparkErrors.ofStatement(message, statement).toException();
        }
    }

    private static boolean isError(TStatus status) {
        return status.getStatusCode() == TStatusCode.ERROR_STATUS
                || status.getStatusCode() == TStatusCode.INVALID_HANDLE_STATUS;
    }

    private void checkNotCancelled() {
        if (cancelRequested) {
            throw Diagnostic.of(StandardErrorCode.CANCELLED, "The statement was cancelled.")
                    .toException();
        }
    }

    /** Stops the running statement and fails each later one, until {@link #resume}. Any thread may call it. */
    void cancel() {
        boolean first = !cancelRequested;
        cancelRequested = true;
        TOperationHandle operation = running;
        if (first && operation != null) {
            // This connection is waiting for an answer, so the request takes another.
            try (TTransport second = endpoint.connect()) {
                clientOn(second).CancelOperation(new TCancelOperationReq(operation));
            } catch (IOException | TException unreachable) {
                // The waiting thread asks by itself when the server next answers it.
            }
        }
    }

    void resume() {
        cancelRequested = false;
    }

    /** A new session on the same server. */
    ThriftConnection another() {
        return open(endpoint, endpoint.target());
    }

    boolean isOpen() {
        return open;
    }

    void close() {
        try {
            // While a statement runs the connection is another thread's. The server ends a session that loses it.
            if (open && running == null) {
                client.CloseSession(new TCloseSessionReq(session));
            }
        } catch (TException lost) {
            // The session has gone with its connection.
        } finally {
            abandon();
        }
    }

    private void abandon() {
        if (open) {
            open = false;
            transport.close();
        }
    }
}
