package dev.varve.postgres;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import javax.net.SocketFactory;
import jdk.net.ExtendedSocketOptions;

/** Applies {@code keepalives_idle}, for which the driver has no setting. The driver creates it by name. */
public final class KeepAliveSocketFactory extends SocketFactory {
    private final int idleSeconds;

    public KeepAliveSocketFactory(String idleSeconds) {
        this.idleSeconds = Integer.parseInt(idleSeconds);
    }

    @Override
    public Socket createSocket() throws IOException {
        return configured(new Socket());
    }

    @Override
    public Socket createSocket(String host, int port) throws IOException {
        return configured(new Socket(host, port));
    }

    @Override
    public Socket createSocket(InetAddress host, int port) throws IOException {
        return configured(new Socket(host, port));
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress localHost, int localPort) throws IOException {
        return configured(new Socket(host, port, localHost, localPort));
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) throws IOException {
        return configured(new Socket(host, port, localHost, localPort));
    }

    private Socket configured(Socket socket) throws IOException {
        if (socket.supportedOptions().contains(ExtendedSocketOptions.TCP_KEEPIDLE)) {
            socket.setOption(ExtendedSocketOptions.TCP_KEEPIDLE, idleSeconds);
        }
        return socket;
    }
}
