package dev.varve.spark;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.warehouse.WarehouseErrorCode;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;
import javax.security.auth.callback.Callback;
import javax.security.auth.callback.NameCallback;
import javax.security.auth.callback.PasswordCallback;
import org.apache.thrift.TConfiguration;
import org.apache.thrift.transport.TIOStreamTransport;
import org.apache.thrift.transport.TSaslClientTransport;
import org.apache.thrift.transport.TTransport;
import org.apache.thrift.transport.TTransportException;

/** Where a Thrift server listens, and how to be let in: TCP, then TLS if the target asks, then a user and password. */
record Endpoint(SparkTarget target, Path workingDirectory) {
    TTransport connect() throws IOException, TTransportException {
        Socket socket = new Socket();
        try {
            int patience = (int) Math.min(Integer.MAX_VALUE, TimeUnit.SECONDS.toMillis(target.connectSeconds()));
            socket.setKeepAlive(true);
            socket.setTcpNoDelay(true);
            socket.connect(new InetSocketAddress(target.host(), target.port()), patience);
            socket.setSoTimeout(patience);
            TTransport transport = signIn(target.usesTls() ? secure(socket) : socket);
            socket.setSoTimeout(0);
            return transport;
        } catch (IOException | TTransportException | RuntimeException failure) {
            socket.close();
            throw failure;
        }
    }

    private TTransport signIn(Socket socket) throws IOException, TTransportException {
        TTransport plain = new TIOStreamTransport(
                new TConfiguration(Integer.MAX_VALUE, Integer.MAX_VALUE, TConfiguration.DEFAULT_RECURSION_DEPTH),
                new BufferedInputStream(socket.getInputStream()),
                new BufferedOutputStream(socket.getOutputStream()));
        if (!target.usesSasl()) {
            return plain;
        }
        TTransport signedIn = new TSaslClientTransport("PLAIN", null, null, null, Map.of(), this::answer, plain);
        signedIn.open();
        return signedIn;
    }

    private void answer(Callback[] questions) {
        for (Callback question : questions) {
            if (question instanceof NameCallback name) {
                name.setName(target.user());
            } else if (question instanceof PasswordCallback password) {
                // A server that checks no passwords still refuses an empty one.
                password.setPassword(target.password().orElse("anonymous").toCharArray());
            }
        }
    }

    private Socket secure(Socket socket) throws IOException {
        SSLSocketFactory factory = target.rootCertificate()
                .map(file -> trusting(workingDirectory.resolve(file)))
                .orElseGet(() -> (SSLSocketFactory) SSLSocketFactory.getDefault());
        SSLSocket secured = (SSLSocket) factory.createSocket(socket, target.host(), target.port(), true);
        SSLParameters parameters = secured.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        secured.setSSLParameters(parameters);
        secured.startHandshake();
        return secured;
    }

    private static SSLSocketFactory trusting(Path file) {
        try (InputStream pem = Files.newInputStream(file)) {
            KeyStore roots = KeyStore.getInstance(KeyStore.getDefaultType());
            roots.load(null, null);
            for (Certificate root : CertificateFactory.getInstance("X.509").generateCertificates(pem)) {
                roots.setCertificateEntry("root" + roots.size(), root);
            }
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(roots);
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, trust.getTrustManagers(), null);
            return context.getSocketFactory();
        } catch (IOException | GeneralSecurityException failure) {
            throw Diagnostic.of(WarehouseErrorCode.INVALID_TARGET, "Cannot read certificates from " + file + ".")
                    .withHint("'sslrootcert' in the target in profiles.yml must name a PEM file.")
                    .toException(failure);
        }
    }
}
