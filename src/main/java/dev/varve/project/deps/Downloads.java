package dev.varve.project.deps;

import dev.varve.diagnostic.Diagnostic;
import dev.varve.diagnostic.StandardErrorCode;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Fetches over HTTP, through the proxy that the environment names, and tries again after a passing fault. */
final class Downloads {
    private static final int ATTEMPTS = 3;
    private static final int MOST_REDIRECTS = 10;
    private static final Duration PAUSE = Duration.ofMillis(250);
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final DepsHost host;
    private final Map<String, HttpClient> clientsByProxy = new HashMap<>();

    Downloads(DepsHost host) {
        this.host = host;
    }

    /** The body, or nothing if the server says that there is no such file. */
    Optional<byte[]> get(Requirement.Address address) {
        try {
            for (int attempt = 1; ; attempt++) {
                try {
                    return bodyOf(follow(URI.create(address.rendered())), address);
                } catch (IOException e) {
                    if (attempt == ATTEMPTS) {
                        throw failure(address, describe(e)).toException(e);
                    }
                    Thread.sleep(PAUSE.toMillis() * attempt);
                }
            }
        } catch (IllegalArgumentException e) {
            // The cause is left out because it quotes the address, secrets and all.
            throw failure(address, "it is not an http or https address").toException();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Diagnostic.of(StandardErrorCode.CANCELLED, "The download was interrupted.")
                    .toException(e);
        }
    }

    static Diagnostic failure(Requirement.Address address, String reason) {
        return Diagnostic.of(DepsErrorCode.PACKAGE_DOWNLOAD_FAILED, "Cannot download " + address + ": " + reason + ".")
                .withHint("Check the address and the network. The installed packages are as they were.");
    }

    private static String describe(IOException fault) {
        return fault.getMessage() == null ? "the server cannot be reached" : fault.getMessage();
    }

    private static Optional<byte[]> bodyOf(HttpResponse<byte[]> response, Requirement.Address address)
            throws IOException {
        int status = response.statusCode();
        if (status >= 500 || status == 429) {
            throw new IOException("the server answered " + status);
        }
        if (status != 200 && status != 404) {
            throw failure(address, "the server answered " + status).toException();
        }
        return status == 200 ? Optional.of(response.body()) : Optional.empty();
    }

    /** Redirects are followed here, and not by the client, so that a password goes only to the host it was meant for. */
    private HttpResponse<byte[]> follow(URI first) throws IOException, InterruptedException {
        URI uri = first;
        for (int hops = 0; hops <= MOST_REDIRECTS; hops++) {
            HttpResponse<byte[]> response = send(uri);
            Optional<String> next = response.headers().firstValue("Location");
            if (response.statusCode() / 100 != 3 || next.isEmpty()) {
                return response;
            }
            uri = uri.resolve(next.get());
        }
        throw new IOException("it redirects without end");
    }

    private HttpResponse<byte[]> send(URI uri) throws IOException, InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(uri).timeout(PATIENCE);
        String user = uri.getUserInfo();
        if (user != null) {
            byte[] credentials = (user.contains(":") ? user : user + ":").getBytes(StandardCharsets.UTF_8);
            request.header("Authorization", "Basic " + Base64.getEncoder().encodeToString(credentials));
        }
        Future<HttpResponse<byte[]>> response = clientsByProxy
                .computeIfAbsent(proxyFor(uri), Downloads::newClient)
                .sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        while (true) {
            try {
                return response.get(PAUSE.toMillis(), TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillRunning) {
                host.checkCancelled();
            } catch (ExecutionException e) {
                throw new IOException(e.getCause() == null ? null : e.getCause().getMessage(), e);
            }
        }
    }

    private static HttpClient newClient(String proxy) {
        HttpClient.Builder client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(PATIENCE);
        if (!proxy.isEmpty()) {
            URI address = URI.create(proxy.contains("://") ? proxy : "http://" + proxy);
            int port = address.getPort() < 0 ? 80 : address.getPort();
            client.proxy(ProxySelector.of(new InetSocketAddress(address.getHost(), port)));
        }
        return client.build();
    }

    /** Empty for a direct connection. */
    private String proxyFor(URI uri) {
        for (String exempt : variable("no_proxy").split("[,\\s]+")) {
            String domain = exempt.startsWith(".") ? exempt : "." + exempt;
            if (exempt.equals("*") || (!exempt.isEmpty() && ("." + uri.getHost()).endsWith(domain))) {
                return "";
            }
        }
        return variable(uri.getScheme() + "_proxy");
    }

    private String variable(String name) {
        Map<String, String> environment = host.environment();
        return environment.getOrDefault(name, environment.getOrDefault(name.toUpperCase(Locale.ROOT), ""));
    }
}
